interactions:
- request:
    body: '{"message":"Take your time"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '28'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      idempotency-key:
      - 3e970043-afe7-4ca3-b1df-07bee40bee3c
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/impatient/message
  response:
    body:
      string: '{"agent_id":"impatient","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","legacy_facade":true,"run_id":"run-88a7d4f0-6d8c-41d6-88ee-fe7ed1a5338a","run_status":"created"},"status":"accepted"}'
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
      - '295'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:59 GMT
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
    uri: http://127.0.0.1:8080/api/agents/impatient/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"impatient","created_at":"2027-01-02T14:08:59.81209058Z","cursor":"","goal":"Take
        your time","id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:08:59.81209058Z"}],"total":1}'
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
      - '254'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:59 GMT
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
    uri: http://127.0.0.1:8080/api/agents/impatient/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"impatient","created_at":"2027-01-02T14:08:59.81209058Z","cursor":"","goal":"Take
        your time","id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","retry_count":0,"status":"running","updated_at":"2027-01-02T14:09:00.575732976Z"}],"total":1}'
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
      - '255'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:00 GMT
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
    uri: http://127.0.0.1:8080/api/agents/impatient/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"impatient","created_at":"2027-01-02T14:08:59.81209058Z","cursor":"","goal":"Take
        your time","id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","retry_count":0,"status":"failed","updated_at":"2027-01-02T14:09:00.916673703Z"}],"total":1}'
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
      - '254'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:00 GMT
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
    uri: http://127.0.0.1:8080/api/agents/impatient/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"impatient","created_at":"2027-01-02T14:08:59.81209058Z","cursor":"","goal":"Take
        your time","id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","retry_count":1,"status":"pending","updated_at":"2027-01-02T14:09:01.919430444Z"}],"total":1}'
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
      - '255'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:01 GMT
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
    uri: http://127.0.0.1:8080/api/agents/impatient/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"impatient","created_at":"2027-01-02T14:08:59.81209058Z","cursor":"","goal":"Take
        your time","id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","retry_count":1,"status":"running","updated_at":"2027-01-02T14:09:02.778965882Z"}],"total":1}'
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
      - '255'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:02 GMT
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
    uri: http://127.0.0.1:8080/api/agents/impatient/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"impatient","created_at":"2027-01-02T14:08:59.81209058Z","cursor":"","goal":"Take
        your time","id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","retry_count":1,"status":"failed","updated_at":"2027-01-02T14:09:02.802689274Z"}],"total":1}'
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
      - '254'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:02 GMT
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
    uri: http://127.0.0.1:8080/api/agents/impatient/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"impatient","created_at":"2027-01-02T14:08:59.81209058Z","cursor":"","goal":"Take
        your time","id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","retry_count":2,"status":"pending","updated_at":"2027-01-02T14:09:03.804727076Z"}],"total":1}'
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
      - '255'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:03 GMT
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
    uri: http://127.0.0.1:8080/api/agents/impatient/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"impatient","created_at":"2027-01-02T14:08:59.81209058Z","cursor":"","goal":"Take
        your time","id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","retry_count":2,"status":"running","updated_at":"2027-01-02T14:09:04.983168066Z"}],"total":1}'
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
      - '255'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:04 GMT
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
    uri: http://127.0.0.1:8080/api/agents/impatient/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"impatient","created_at":"2027-01-02T14:08:59.81209058Z","cursor":"","goal":"Take
        your time","id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","retry_count":2,"status":"failed","updated_at":"2027-01-02T14:09:05.017424055Z"}],"total":1}'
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
      - '254'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:04 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-2e8956e8-5c36-44b7-802c-2fb73d0993be
  response:
    body:
      string: '{"agent_id":"impatient","created_at":"2027-01-02T14:08:59.81209058Z","cursor":"","goal":"Take
        your time","id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","retry_count":2,"status":"failed","updated_at":"2027-01-02T14:09:05.017424055Z"}'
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
      - '233'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:04 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-2e8956e8-5c36-44b7-802c-2fb73d0993be/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:08:59.813648413Z","id":"ev-64a58cd3-62ae-4a90-b386-eb4ab742338a","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"agent_id":"impatient","goal":"Take
        your time"},"type":"job_created"},{"created_at":"2027-01-02T14:08:59.817626475Z","id":"ev-9a55d3e6-f5cc-4687-a541-42224e2a6341","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"goal":"Take
        your time","plan_hash":"9230967c148a0125b0fa23d867e8342e1674a41943087d6bbf27b9bb61f605c7","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"impatient","framework":"langchain","message":"Take
        your time"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:08:59.820458898Z","id":"ev-19c4801f-ecb2-4e7d-bd4c-7ee9822f57fe","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"goal":"Take
        your time","plan_hash":"9230967c148a0125b0fa23d867e8342e1674a41943087d6bbf27b9bb61f605c7","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"impatient\",\"framework\":\"langchain\",\"message\":\"Take
        your time\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}"},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:09:00.577710636Z","id":"ev-74b53d9b-3345-4598-97a3-2e4601098727","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:09:00.58530919Z","id":"ev-b70c4803-6c58-4d7b-a67c-f1b23fdbeb05","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"arguments_hash":"b7e8528f3700fc32","idempotency_key":"25f4e6fa5ac6ecca8035fec2d3201409c45bcb995d2b88d9f7f5ca5458d4c12e","invocation_id":"7248937b-95ab-4b73-a4f8-2919af4b7d8b","node_id":"139a2c3df3d8c48a","started_at":"2027-01-02T14:09:00Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:09:00.589148322Z","id":"ev-b5751dfc-9fb5-4a0b-aa47-25afe74915f2","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"command_id":"external_agent_call","input":{"agent_id":"impatient","framework":"langchain","message":"Take
        your time"},"kind":"tool","node_id":"139a2c3df3d8c48a","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:09:00.595609672Z","id":"ev-7286b69d-eebb-4adb-9e2d-5801642adc42","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"input":{"agent_id":"impatient","framework":"langchain","message":"Take
        your time"},"node_id":"139a2c3df3d8c48a","parent_span_id":"139a2c3df3d8c48a","step_index":7,"tool_name":"external_agent_call","trace_span_id":"139a2c3df3d8c48a:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:09:00.899140103Z","id":"ev-88300a03-ba81-4359-95d2-f38f2c57f31b","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"error":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9000/invoke\": context deadline exceeded
        (Client.Timeout exceeded while awaiting headers)","finished_at":"2027-01-02T14:09:00Z","idempotency_key":"25f4e6fa5ac6ecca8035fec2d3201409c45bcb995d2b88d9f7f5ca5458d4c12e","invocation_id":"7248937b-95ab-4b73-a4f8-2919af4b7d8b","node_id":"139a2c3df3d8c48a","outcome":"failure"},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:09:00.90373417Z","id":"ev-a59ab12a-f017-4e16-93d6-bcc5d604533f","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"node_id":"139a2c3df3d8c48a","output":{"error":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9000/invoke\": context deadline exceeded
        (Client.Timeout exceeded while awaiting headers)"},"parent_span_id":"139a2c3df3d8c48a","step_index":9},"type":"tool_returned"},{"created_at":"2027-01-02T14:09:00.907269031Z","id":"ev-8f753682-c13f-49ba-b4b3-32e7cc7c01a1","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"error":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9000/invoke\": context deadline exceeded
        (Client.Timeout exceeded while awaiting headers)","idempotent":false,"node_id":"139a2c3df3d8c48a","step_index":10,"summary":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9000/invoke\": context deadline exceeded
        (Client.Timeout exceeded while awaiting headers)","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:09:00.909549459Z","id":"ev-c80e0818-08d0-40c0-b320-3ea06dc86ca6","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"attempt":1,"duration_ms":327,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{},"reason":"step
        timeout","result_type":"retryable_failure","state":"retryable_failure","step_id":"139a2c3df3d8c48a","step_index":11,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:00.911806012Z","id":"ev-bf515012-7bec-4c42-8831-404611d510f6","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"error":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9000/invoke\": context deadline exceeded
        (Client.Timeout exceeded while awaiting headers)","node_id":"external_agent_call","reason":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9000/invoke\": context deadline exceeded
        (Client.Timeout exceeded while awaiting headers)","result_type":"retryable_failure"},"type":"job_failed"},{"created_at":"2027-01-02T14:09:02.782514398Z","id":"ev-c7afbf2a-efd1-4ec3-90a8-207aba03ca9e","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":13,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:09:02.797391225Z","id":"ev-7ee09f37-4bd4-4335-97b5-262478bfb2fc","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{},"reason":"invocation
        in progress for 25f4e6fa5ac6ecca8035fec2d3201409c45bcb995d2b88d9f7f5ca5458d4c12e","result_type":"retryable_failure","state":"retryable_failure","step_id":"139a2c3df3d8c48a","step_index":14,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:02.800338183Z","id":"ev-f265a936-0571-4a64-b0dc-282b6b43b555","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"error":"invocation
        in progress for 25f4e6fa5ac6ecca8035fec2d3201409c45bcb995d2b88d9f7f5ca5458d4c12e","node_id":"external_agent_call","reason":"invocation
        in progress for 25f4e6fa5ac6ecca8035fec2d3201409c45bcb995d2b88d9f7f5ca5458d4c12e","result_type":"retryable_failure"},"type":"job_failed"},{"created_at":"2027-01-02T14:09:04.992743538Z","id":"ev-7b050319-151a-4559-91fa-e0afe01daf3a","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":16,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:09:04.99673202Z","id":"ev-d01638e0-18c7-488a-8ea6-da1e4f490d0b","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{},"reason":"invocation
        in progress for 25f4e6fa5ac6ecca8035fec2d3201409c45bcb995d2b88d9f7f5ca5458d4c12e","result_type":"retryable_failure","state":"retryable_failure","step_id":"139a2c3df3d8c48a","step_index":17,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:05.006635237Z","id":"ev-2ca05fc3-9288-49b5-8650-9b16fca98505","job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be","payload":{"error":"invocation
        in progress for 25f4e6fa5ac6ecca8035fec2d3201409c45bcb995d2b88d9f7f5ca5458d4c12e","node_id":"external_agent_call","reason":"invocation
        in progress for 25f4e6fa5ac6ecca8035fec2d3201409c45bcb995d2b88d9f7f5ca5458d4c12e","result_type":"retryable_failure"},"type":"job_failed"}],"job_id":"job-2e8956e8-5c36-44b7-802c-2fb73d0993be"}'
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
      - '8070'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:04 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
version: 1
