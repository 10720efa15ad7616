interactions:
- request:
    body: '{"message":"Fail"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '18'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      idempotency-key:
      - 6648e8e3-7f7c-4185-9313-5625c65437dd
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/support/message
  response:
    body:
      string: '{"agent_id":"support","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","legacy_facade":true,"run_id":"run-2a69aee9-6bd4-430f-ac3a-b188dd474bec","run_status":"created"},"status":"accepted"}'
    headers:
      access-control-allow-credentials:
      - 'true'
      access-control-allow-headers:
      - Origin, Content-Type, Content-Length, Accept-Encoding, X-CSRF-Token, Authorization
      access-control-allow-methods:
      - GET, POST, PUT, DELETE, OPTIONS
      access-control-allow-origin:
      - '*'
      access-control-expose-headers:
      - Content-Length
      access-control-max-age:
      - '86400'
      content-length:
      - '293'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:58 GMT
      deprecation:
      - 'true'
      server:
      - hertz
      warning:
      - '299 - "Deprecated API: migrate to runtime-first endpoints"'
      x-aetheris-deprecated:
      - 'true'
      x-aetheris-replacement:
      - /api/runs + /api/jobs
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      host:
      - 127.0.0.1:8080
      user-agent:
      - python-httpx/0.29.0
    method: GET
    uri: http://127.0.0.1:8080/api/jobs/job-814dafe9-c235-4175-8c01-11d9a790a559
  response:
    body:
      string: '{"agent_id":"support","created_at":"2027-01-02T14:08:58.889454625Z","cursor":"","goal":"Fail","id":"job-814dafe9-c235-4175-8c01-11d9a790a559","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:08:58.889454625Z"}'
    headers:
      access-control-allow-credentials:
      - 'true'
      access-control-allow-headers:
      - Origin, Content-Type, Content-Length, Accept-Encoding, X-CSRF-Token, Authorization
      access-control-allow-methods:
      - GET, POST, PUT, DELETE, OPTIONS
      access-control-allow-origin:
      - '*'
      access-control-expose-headers:
      - Content-Length
      access-control-max-age:
      - '86400'
      content-length:
      - '223'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:58 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      host:
      - 127.0.0.1:8080
      user-agent:
      - python-httpx/0.29.0
    method: GET
    uri: http://127.0.0.1:8080/api/jobs/job-814dafe9-c235-4175-8c01-11d9a790a559
  response:
    body:
      string: '{"agent_id":"support","created_at":"2027-01-02T14:08:58.889454625Z","cursor":"","goal":"Fail","id":"job-814dafe9-c235-4175-8c01-11d9a790a559","retry_count":0,"status":"failed","updated_at":"2027-01-02T14:08:59.66847105Z"}'
    headers:
      access-control-allow-credentials:
      - 'true'
      access-control-allow-headers:
      - Origin, Content-Type, Content-Length, Accept-Encoding, X-CSRF-Token, Authorization
      access-control-allow-methods:
      - GET, POST, PUT, DELETE, OPTIONS
      access-control-allow-origin:
      - '*'
      access-control-expose-headers:
      - Content-Length
      access-control-max-age:
      - '86400'
      content-length:
      - '221'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:59 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      host:
      - 127.0.0.1:8080
      user-agent:
      - python-httpx/0.29.0
    method: GET
    uri: http://127.0.0.1:8080/api/jobs/job-814dafe9-c235-4175-8c01-11d9a790a559/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:08:58.889808949Z","id":"ev-06076106-1ff2-4f6b-86c9-17fc8a6158dc","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","payload":{"agent_id":"support","goal":"Fail"},"type":"job_created"},{"created_at":"2027-01-02T14:08:58.89218697Z","id":"ev-7312c2ba-1459-4a48-8814-81e715609f84","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","payload":{"goal":"Fail","plan_hash":"a402343ef909f94428ef4584173217345de0e3a2d1ee8f2fb7d76465652ce832","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"support","framework":"langchain","message":"Fail"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:08:58.894234771Z","id":"ev-459d4075-1f70-4ba8-a265-a3a872136fd0","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","payload":{"goal":"Fail","plan_hash":"a402343ef909f94428ef4584173217345de0e3a2d1ee8f2fb7d76465652ce832","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"support\",\"framework\":\"langchain\",\"message\":\"Fail\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}"},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:08:59.575306096Z","id":"ev-3f1a44d1-0223-4378-8ef5-974a1ce2bd13","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:08:59.583583042Z","id":"ev-b28bb76b-e712-4fec-9b96-4abe18060874","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","payload":{"arguments_hash":"7b495632414209d4","idempotency_key":"7682ba6268e15d8700ce6f0fb3c9c2d8aee709404879bc082754ac72b92cb691","invocation_id":"578f5b82-1008-4e35-ba1f-77ac2494cb35","node_id":"5d6b9c1a6772a7a9","started_at":"2027-01-02T14:08:59Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:08:59.587634542Z","id":"ev-16624066-5bf0-43bc-a94a-2a422695d189","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","payload":{"command_id":"external_agent_call","input":{"agent_id":"support","framework":"langchain","message":"Fail"},"kind":"tool","node_id":"5d6b9c1a6772a7a9","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:08:59.590963016Z","id":"ev-1975654c-52c2-4a05-a011-7c717e39ffc7","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","payload":{"input":{"agent_id":"support","framework":"langchain","message":"Fail"},"node_id":"5d6b9c1a6772a7a9","parent_span_id":"5d6b9c1a6772a7a9","step_index":7,"tool_name":"external_agent_call","trace_span_id":"5d6b9c1a6772a7a9:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:08:59.631592221Z","id":"ev-06e36d86-8b73-4eda-8657-01a3a7b75fa9","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","payload":{"error":"external_agent_call:
        upstream returned HTTP 502","finished_at":"2027-01-02T14:08:59Z","idempotency_key":"7682ba6268e15d8700ce6f0fb3c9c2d8aee709404879bc082754ac72b92cb691","invocation_id":"578f5b82-1008-4e35-ba1f-77ac2494cb35","node_id":"5d6b9c1a6772a7a9","outcome":"failure"},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:08:59.645728438Z","id":"ev-15d569c3-bd44-47b6-9a90-c7d0a1976f36","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","payload":{"node_id":"5d6b9c1a6772a7a9","output":{"error":"external_agent_call:
        upstream returned HTTP 502"},"parent_span_id":"5d6b9c1a6772a7a9","step_index":9},"type":"tool_returned"},{"created_at":"2027-01-02T14:08:59.653984125Z","id":"ev-973a14fb-4e07-4455-94eb-03049574fe70","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","payload":{"error":"external_agent_call:
        upstream returned HTTP 502","idempotent":false,"node_id":"5d6b9c1a6772a7a9","step_index":10,"summary":"external_agent_call:
        upstream returned HTTP 502","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:08:59.657376388Z","id":"ev-2b6487a0-4419-4326-be13-98b50b664d2c","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","payload":{"attempt":1,"duration_ms":74,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{},"reason":"external_agent_call:
        upstream returned HTTP 502","result_type":"permanent_failure","state":"permanent_failure","step_id":"5d6b9c1a6772a7a9","step_index":11,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:08:59.660075962Z","id":"ev-569781bf-7c64-4348-928a-2b3c805b9296","job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559","payload":{"error":"external_agent_call:
        upstream returned HTTP 502","node_id":"external_agent_call","reason":"external_agent_call:
        upstream returned HTTP 502","result_type":"permanent_failure"},"type":"job_failed"}],"job_id":"job-814dafe9-c235-4175-8c01-11d9a790a559"}'
    headers:
      access-control-allow-credentials:
      - 'true'
      access-control-allow-headers:
      - Origin, Content-Type, Content-Length, Accept-Encoding, X-CSRF-Token, Authorization
      access-control-allow-methods:
      - GET, POST, PUT, DELETE, OPTIONS
      access-control-allow-origin:
      - '*'
      access-control-expose-headers:
      - Content-Length
      access-control-max-age:
      - '86400'
      content-length:
      - '4864'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:59 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
version: 1
