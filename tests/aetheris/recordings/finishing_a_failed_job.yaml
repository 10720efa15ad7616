interactions:
- request:
    body: '{"message":"Refund order A1"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '29'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      idempotency-key:
      - 04cb2019-22a4-4f15-b8f2-b4a1a0709f83
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/support/message
  response:
    body:
      string: '{"agent_id":"support","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","legacy_facade":true,"run_id":"run-4c592409-107f-4772-ae53-f54214976a01","run_status":"created"},"status":"accepted"}'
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
      - Mon, 04 Jan 2027 20:12:21 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-ad104a24-710b-454f-9cfe-a083bb5b94de
  response:
    body:
      string: '{"agent_id":"support","created_at":"2027-01-04T20:12:21.668401454Z","cursor":"","goal":"Refund
        order A1","id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","retry_count":0,"status":"pending","updated_at":"2027-01-04T20:12:21.668401454Z"}'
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
      - '234'
      content-type:
      - application/json; charset=utf-8
      date:
      - Mon, 04 Jan 2027 20:12:21 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-ad104a24-710b-454f-9cfe-a083bb5b94de
  response:
    body:
      string: '{"agent_id":"support","created_at":"2027-01-04T20:12:21.668401454Z","cursor":"","goal":"Refund
        order A1","id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","retry_count":0,"status":"running","updated_at":"2027-01-04T20:12:21.748569804Z"}'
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
      - '234'
      content-type:
      - application/json; charset=utf-8
      date:
      - Mon, 04 Jan 2027 20:12:21 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-ad104a24-710b-454f-9cfe-a083bb5b94de
  response:
    body:
      string: '{"agent_id":"support","created_at":"2027-01-04T20:12:21.668401454Z","cursor":"","goal":"Refund
        order A1","id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","retry_count":0,"status":"failed","updated_at":"2027-01-04T20:12:21.905629377Z"}'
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
      - Mon, 04 Jan 2027 20:12:21 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-ad104a24-710b-454f-9cfe-a083bb5b94de/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-04T20:12:21.668714841Z","id":"ev-fa47938e-d989-4da1-bab7-05bca3ced837","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","payload":{"agent_id":"support","goal":"Refund
        order A1"},"type":"job_created"},{"created_at":"2027-01-04T20:12:21.669018013Z","id":"ev-4a0deac2-a9cb-4edc-ae26-021f421a0239","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","payload":{"goal":"Refund
        order A1","plan_hash":"53bfc54cef72da260e491bd9a7e961455c5ada3767714a5b75b2666374b53555","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-04T20:12:21.669148949Z","id":"ev-0f16cef7-7b82-4853-85e0-e584ad9cd7a7","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","payload":{"goal":"Refund
        order A1","plan_hash":"53bfc54cef72da260e491bd9a7e961455c5ada3767714a5b75b2666374b53555","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"support\",\"framework\":\"langchain\",\"message\":\"Refund
        order A1\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}"},"type":"decision_snapshot"},{"created_at":"2027-01-04T20:12:21.749019484Z","id":"ev-67976919-4143-4090-b9cf-4d714a91341c","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-04T20:12:21.749650876Z","id":"ev-a3695c42-1da0-4308-b900-3173b3be6e94","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","payload":{"arguments_hash":"b954bbebc4c7de4c","idempotency_key":"155d7fa5642bf9dbb5902f6328cf0e0df693480b73d295f5ee2889fe534f4e4c","invocation_id":"53bf7b0f-17c6-426e-83ca-56ea40d6b6e1","node_id":"7e64a030a44e79a6","started_at":"2027-01-04T20:12:21Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-04T20:12:21.750150942Z","id":"ev-13318611-6966-4379-a336-e215cb30db64","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","payload":{"command_id":"external_agent_call","input":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"kind":"tool","node_id":"7e64a030a44e79a6","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-04T20:12:21.750586802Z","id":"ev-743ea14b-11bb-47c8-a825-65a4e4174788","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","payload":{"input":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"node_id":"7e64a030a44e79a6","parent_span_id":"7e64a030a44e79a6","step_index":7,"tool_name":"external_agent_call","trace_span_id":"7e64a030a44e79a6:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-04T20:12:21.903360332Z","id":"ev-94468f26-aaa4-4770-af5e-ccbd8a820c30","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","payload":{"error":"external_agent_call:
        upstream returned HTTP 502","finished_at":"2027-01-04T20:12:21Z","idempotency_key":"155d7fa5642bf9dbb5902f6328cf0e0df693480b73d295f5ee2889fe534f4e4c","invocation_id":"53bf7b0f-17c6-426e-83ca-56ea40d6b6e1","node_id":"7e64a030a44e79a6","outcome":"failure"},"type":"tool_invocation_finished"},{"created_at":"2027-01-04T20:12:21.904333594Z","id":"ev-1087c437-3d07-487a-8145-755ad9e15395","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","payload":{"node_id":"7e64a030a44e79a6","output":{"error":"external_agent_call:
        upstream returned HTTP 502"},"parent_span_id":"7e64a030a44e79a6","step_index":9},"type":"tool_returned"},{"created_at":"2027-01-04T20:12:21.904511479Z","id":"ev-f115242c-088e-4a82-9399-bb9906a9844d","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","payload":{"error":"external_agent_call:
        upstream returned HTTP 502","idempotent":false,"node_id":"7e64a030a44e79a6","step_index":10,"summary":"external_agent_call:
        upstream returned HTTP 502","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-04T20:12:21.904762393Z","id":"ev-602b6adb-f975-4add-b772-693890579fc7","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","payload":{"attempt":1,"duration_ms":155,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{},"reason":"external_agent_call:
        upstream returned HTTP 502","result_type":"permanent_failure","state":"permanent_failure","step_id":"7e64a030a44e79a6","step_index":11,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-04T20:12:21.905173276Z","id":"ev-fe1e6896-7765-495f-ac3d-275b19f6c1ce","job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de","payload":{"error":"external_agent_call:
        upstream returned HTTP 502","node_id":"external_agent_call","reason":"external_agent_call:
        upstream returned HTTP 502","result_type":"permanent_failure"},"type":"job_failed"}],"job_id":"job-ad104a24-710b-454f-9cfe-a083bb5b94de"}'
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
      - '4943'
      content-type:
      - application/json; charset=utf-8
      date:
      - Mon, 04 Jan 2027 20:12:21 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
version: 1
