interactions:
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
    uri: http://127.0.0.1:8080/api/health
  response:
    body:
      string: '{"service":"api-service","status":"ok","timestamp":1798898934}'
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
      - '62'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:54 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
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
      - "\u8BA2\u5355-18e595f6-7cea-4f65-b5a1-1207de60bf08"
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/support/message
  response:
    body:
      string: '{"agent_id":"support","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","legacy_facade":true,"run_id":"run-2807940d-eaaf-4966-8b85-28f53c14561c","run_status":"created"},"status":"accepted"}'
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
      - Sat, 02 Jan 2027 14:08:54 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-0e888321-04d1-4b8b-9c20-a0dc5306481d
  response:
    body:
      string: '{"agent_id":"support","created_at":"2027-01-02T14:08:54.532082296Z","cursor":"","goal":"Refund
        order A1","id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:08:54.532082296Z"}'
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
      - Sat, 02 Jan 2027 14:08:54 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-0e888321-04d1-4b8b-9c20-a0dc5306481d
  response:
    body:
      string: '{"agent_id":"support","created_at":"2027-01-02T14:08:54.532082296Z","cursor":"","goal":"Refund
        order A1","id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","retry_count":0,"status":"running","updated_at":"2027-01-02T14:08:54.565780208Z"}'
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
      - Sat, 02 Jan 2027 14:08:54 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-0e888321-04d1-4b8b-9c20-a0dc5306481d
  response:
    body:
      string: '{"agent_id":"support","created_at":"2027-01-02T14:08:54.532082296Z","cursor":"cp-7a13a1ff-c30f-44fe-98b9-39801dffc2ef","goal":"Refund
        order A1","id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:08:54.856018134Z"}'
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
      - '275'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:54 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-0e888321-04d1-4b8b-9c20-a0dc5306481d/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:08:54.532327926Z","id":"ev-8f0198a3-44a5-459c-a775-d426053f78f9","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"agent_id":"support","goal":"Refund
        order A1"},"type":"job_created"},{"created_at":"2027-01-02T14:08:54.533251098Z","id":"ev-7a53f252-9774-4349-95cd-adf8eb26f781","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"goal":"Refund
        order A1","plan_hash":"53bfc54cef72da260e491bd9a7e961455c5ada3767714a5b75b2666374b53555","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:08:54.534208625Z","id":"ev-14ac104e-4018-4fe7-96b9-07695acd8688","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"goal":"Refund
        order A1","plan_hash":"53bfc54cef72da260e491bd9a7e961455c5ada3767714a5b75b2666374b53555","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"support\",\"framework\":\"langchain\",\"message\":\"Refund
        order A1\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}"},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:08:54.566437832Z","id":"ev-601871cd-6e40-4d18-a85e-b561ca39e55d","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:08:54.567157141Z","id":"ev-92635275-01d1-49ef-9db4-d441911f98fc","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"arguments_hash":"b954bbebc4c7de4c","idempotency_key":"47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd","invocation_id":"a02b6c62-3e82-4d43-a6da-6ae10b66490d","node_id":"63f1b8f98151cdd7","started_at":"2027-01-02T14:08:54Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:08:54.568598195Z","id":"ev-883a3abc-61e6-43b7-9140-79cf63a06d6e","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"command_id":"external_agent_call","input":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"kind":"tool","node_id":"63f1b8f98151cdd7","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:08:54.568978999Z","id":"ev-5f3079dd-0540-4b6d-b8a6-cd7f29625eb9","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"input":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"node_id":"63f1b8f98151cdd7","parent_span_id":"63f1b8f98151cdd7","step_index":7,"tool_name":"external_agent_call","trace_span_id":"63f1b8f98151cdd7:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:08:54.826808481Z","id":"ev-8a615f0d-bb55-4c4c-9c75-a895ef4fa5f5","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"finished_at":"2027-01-02T14:08:54Z","idempotency_key":"47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd","invocation_id":"a02b6c62-3e82-4d43-a6da-6ae10b66490d","node_id":"63f1b8f98151cdd7","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:08:54.827690736Z","id":"ev-d0eea2a7-84cc-4a29-b835-32b8a3f8b107","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"command_id":"external_agent_call","input_hash":"b954bbebc4c7de4c","node_id":"63f1b8f98151cdd7","result":{"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:08:54.832831339Z","id":"ev-2df39a0d-f5ed-450e-bfa8-7faa51c5237c","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"node_id":"63f1b8f98151cdd7","output":{"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}"},"parent_span_id":"63f1b8f98151cdd7","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:08:54.836048263Z","id":"ev-a8e1c968-d8dc-4745-89a6-b9fbb615989f","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"idempotent":false,"node_id":"63f1b8f98151cdd7","step_index":11,"summary":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:08:54.840973362Z","id":"ev-50ee43b7-e9b2-4f4b-9c50-2f3be3ec3cc2","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"attempt":1,"duration_ms":272,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"63f1b8f98151cdd7","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:08:54.842050703Z","id":"ev-06c767a7-a960-4fc0-b63d-46581695fa39","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"command_id":"63f1b8f98151cdd7","node_id":"external_agent_call","step_id":"63f1b8f98151cdd7"},"type":"step_committed"},{"created_at":"2027-01-02T14:08:54.8427848Z","id":"ev-b3f78d67-4ab6-42dc-b1c4-71549009bb88","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:08:54.843855428Z","id":"ev-0f43ee2f-6e6d-4b4f-9e18-a5ac29ea94f2","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"duration_ms":272,"evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"goal":"Refund
        order A1","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"state_before":{},"step_id":"63f1b8f98151cdd7","timestamp":"2027-01-02T14:08:54Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:08:54.850912106Z","id":"ev-67de83f7-62e0-417e-b76e-66752b85c0a3","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"answer":"Refunded
        and emailed.","goal":"Refund order A1","result":"Refunded and emailed."},"type":"job_completed"}],"job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d"}'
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
      - '20861'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:54 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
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
      - "\u8BA2\u5355-18e595f6-7cea-4f65-b5a1-1207de60bf08"
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/support/message
  response:
    body:
      string: '{"agent_id":"support","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","legacy_facade":true,"run_status":"best_effort"},"status":"accepted"}'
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
      - '245'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:54 GMT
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
    uri: http://127.0.0.1:8080/api/agents/support/jobs?limit=100&status=completed
  response:
    body:
      string: '{"jobs":[{"agent_id":"support","created_at":"2027-01-02T14:08:54.532082296Z","cursor":"cp-7a13a1ff-c30f-44fe-98b9-39801dffc2ef","goal":"Refund
        order A1","id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:08:54.856018134Z"}],"total":1}'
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
      - '296'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:54 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-0e888321-04d1-4b8b-9c20-a0dc5306481d/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:08:54.532327926Z","id":"ev-8f0198a3-44a5-459c-a775-d426053f78f9","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"agent_id":"support","goal":"Refund
        order A1"},"type":"job_created"},{"created_at":"2027-01-02T14:08:54.533251098Z","id":"ev-7a53f252-9774-4349-95cd-adf8eb26f781","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"goal":"Refund
        order A1","plan_hash":"53bfc54cef72da260e491bd9a7e961455c5ada3767714a5b75b2666374b53555","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:08:54.534208625Z","id":"ev-14ac104e-4018-4fe7-96b9-07695acd8688","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"goal":"Refund
        order A1","plan_hash":"53bfc54cef72da260e491bd9a7e961455c5ada3767714a5b75b2666374b53555","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"support\",\"framework\":\"langchain\",\"message\":\"Refund
        order A1\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}"},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:08:54.566437832Z","id":"ev-601871cd-6e40-4d18-a85e-b561ca39e55d","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:08:54.567157141Z","id":"ev-92635275-01d1-49ef-9db4-d441911f98fc","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"arguments_hash":"b954bbebc4c7de4c","idempotency_key":"47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd","invocation_id":"a02b6c62-3e82-4d43-a6da-6ae10b66490d","node_id":"63f1b8f98151cdd7","started_at":"2027-01-02T14:08:54Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:08:54.568598195Z","id":"ev-883a3abc-61e6-43b7-9140-79cf63a06d6e","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"command_id":"external_agent_call","input":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"kind":"tool","node_id":"63f1b8f98151cdd7","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:08:54.568978999Z","id":"ev-5f3079dd-0540-4b6d-b8a6-cd7f29625eb9","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"input":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"node_id":"63f1b8f98151cdd7","parent_span_id":"63f1b8f98151cdd7","step_index":7,"tool_name":"external_agent_call","trace_span_id":"63f1b8f98151cdd7:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:08:54.826808481Z","id":"ev-8a615f0d-bb55-4c4c-9c75-a895ef4fa5f5","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"finished_at":"2027-01-02T14:08:54Z","idempotency_key":"47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd","invocation_id":"a02b6c62-3e82-4d43-a6da-6ae10b66490d","node_id":"63f1b8f98151cdd7","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:08:54.827690736Z","id":"ev-d0eea2a7-84cc-4a29-b835-32b8a3f8b107","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"command_id":"external_agent_call","input_hash":"b954bbebc4c7de4c","node_id":"63f1b8f98151cdd7","result":{"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:08:54.832831339Z","id":"ev-2df39a0d-f5ed-450e-bfa8-7faa51c5237c","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"node_id":"63f1b8f98151cdd7","output":{"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}"},"parent_span_id":"63f1b8f98151cdd7","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:08:54.836048263Z","id":"ev-a8e1c968-d8dc-4745-89a6-b9fbb615989f","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"idempotent":false,"node_id":"63f1b8f98151cdd7","step_index":11,"summary":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:08:54.840973362Z","id":"ev-50ee43b7-e9b2-4f4b-9c50-2f3be3ec3cc2","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"attempt":1,"duration_ms":272,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"63f1b8f98151cdd7","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:08:54.842050703Z","id":"ev-06c767a7-a960-4fc0-b63d-46581695fa39","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"command_id":"63f1b8f98151cdd7","node_id":"external_agent_call","step_id":"63f1b8f98151cdd7"},"type":"step_committed"},{"created_at":"2027-01-02T14:08:54.8427848Z","id":"ev-b3f78d67-4ab6-42dc-b1c4-71549009bb88","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:08:54.843855428Z","id":"ev-0f43ee2f-6e6d-4b4f-9e18-a5ac29ea94f2","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"duration_ms":272,"evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"goal":"Refund
        order A1","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"state_before":{},"step_id":"63f1b8f98151cdd7","timestamp":"2027-01-02T14:08:54Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:08:54.850912106Z","id":"ev-67de83f7-62e0-417e-b76e-66752b85c0a3","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","payload":{"answer":"Refunded
        and emailed.","goal":"Refund order A1","result":"Refunded and emailed."},"type":"job_completed"}],"job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d"}'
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
      - '20861'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:54 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-0e888321-04d1-4b8b-9c20-a0dc5306481d/trace
  response:
    body:
      string: '{"decision_snapshot":{"goal":"Refund order A1","plan_hash":"53bfc54cef72da260e491bd9a7e961455c5ada3767714a5b75b2666374b53555","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"support\",\"framework\":\"langchain\",\"message\":\"Refund
        order A1\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}"},"execution_tree":{"span_id":"root","type":"job","children":[{"span_id":"plan","parent_id":"root","type":"plan","start_time":"2027-01-02T14:08:54.533251098Z","step_index":2,"decision_snapshot":{"goal":"Refund
        order A1","plan_hash":"53bfc54cef72da260e491bd9a7e961455c5ada3767714a5b75b2666374b53555","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"support\",\"framework\":\"langchain\",\"message\":\"Refund
        order A1\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}"},"children":[{"span_id":"external_agent_call","parent_id":"plan","type":"node","node_id":"external_agent_call","start_time":"2027-01-02T14:08:54.566437832Z","end_time":"2027-01-02T14:08:54.840973362Z","step_index":4,"payload_summary":"{\"external_agent_call\":{\"_evidence\":{\"tool_invocation_ids\":[\"47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe5..."}]}]},"job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","node_durations":[{"duration_ms":274,"finished_at":"2027-01-02T14:08:54.840973362Z","node_id":"external_agent_call","started_at":"2027-01-02T14:08:54.566437832Z"}],"steps":[{"span_id":"plan","type":"plan","label":"Plan","start_time":"2027-01-02T14:08:54.533251098Z","end_time":"2027-01-02T14:08:54.533251098Z"},{"span_id":"external_agent_call","type":"node","label":"Node
        external_agent_call","node_id":"external_agent_call","state":"ok","result_type":"side_effect_committed","attempts":1,"duration_ms":272,"start_time":"2027-01-02T14:08:54.566437832Z","end_time":"2027-01-02T14:08:54.840973362Z","state_diff":{"state_before":{},"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"changed_keys":["external_agent_call"]},"reasoning_snapshot":{"duration_ms":272,"evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"goal":"Refund
        order A1","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"state_before":{},"step_id":"63f1b8f98151cdd7","timestamp":"2027-01-02T14:08:54Z","tool_name":"external_agent_call"},"evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]}},{"span_id":"63f1b8f98151cdd7:tool:external_agent_call","type":"tool","label":"Tool
        external_agent_call","node_id":"63f1b8f98151cdd7","state":"ok","duration_ms":263,"start_time":"2027-01-02T14:08:54.568978999Z","end_time":"2027-01-02T14:08:54.832831339Z","tool_invocation":{"tool_name":"external_agent_call","summary":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-...","input":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"output":{"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}"}}}],"timeline":[{"created_at":"2027-01-02T14:08:54.532327926Z","payload":{"agent_id":"support","goal":"Refund
        order A1"},"type":"job_created"},{"created_at":"2027-01-02T14:08:54.533251098Z","payload":{"goal":"Refund
        order A1","plan_hash":"53bfc54cef72da260e491bd9a7e961455c5ada3767714a5b75b2666374b53555","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:08:54.534208625Z","payload":{"goal":"Refund
        order A1","plan_hash":"53bfc54cef72da260e491bd9a7e961455c5ada3767714a5b75b2666374b53555","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"support\",\"framework\":\"langchain\",\"message\":\"Refund
        order A1\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}"},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:08:54.566437832Z","node_id":"external_agent_call","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:08:54.567157141Z","node_id":"63f1b8f98151cdd7","payload":{"arguments_hash":"b954bbebc4c7de4c","idempotency_key":"47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd","invocation_id":"a02b6c62-3e82-4d43-a6da-6ae10b66490d","node_id":"63f1b8f98151cdd7","started_at":"2027-01-02T14:08:54Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:08:54.568598195Z","node_id":"63f1b8f98151cdd7","payload":{"command_id":"external_agent_call","input":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"kind":"tool","node_id":"63f1b8f98151cdd7","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:08:54.568978999Z","node_id":"63f1b8f98151cdd7","payload":{"input":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"node_id":"63f1b8f98151cdd7","parent_span_id":"63f1b8f98151cdd7","step_index":7,"tool_name":"external_agent_call","trace_span_id":"63f1b8f98151cdd7:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:08:54.826808481Z","node_id":"63f1b8f98151cdd7","payload":{"finished_at":"2027-01-02T14:08:54Z","idempotency_key":"47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd","invocation_id":"a02b6c62-3e82-4d43-a6da-6ae10b66490d","node_id":"63f1b8f98151cdd7","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:08:54.827690736Z","node_id":"63f1b8f98151cdd7","payload":{"command_id":"external_agent_call","input_hash":"b954bbebc4c7de4c","node_id":"63f1b8f98151cdd7","result":{"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:08:54.832831339Z","node_id":"63f1b8f98151cdd7","payload":{"node_id":"63f1b8f98151cdd7","output":{"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}"},"parent_span_id":"63f1b8f98151cdd7","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:08:54.836048263Z","node_id":"63f1b8f98151cdd7","payload":{"idempotent":false,"node_id":"63f1b8f98151cdd7","step_index":11,"summary":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:08:54.840973362Z","node_id":"external_agent_call","payload":{"attempt":1,"duration_ms":272,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"63f1b8f98151cdd7","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:08:54.842050703Z","node_id":"external_agent_call","payload":{"command_id":"63f1b8f98151cdd7","node_id":"external_agent_call","step_id":"63f1b8f98151cdd7"},"type":"step_committed"},{"created_at":"2027-01-02T14:08:54.8427848Z","node_id":"external_agent_call","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:08:54.843855428Z","node_id":"external_agent_call","payload":{"duration_ms":272,"evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"goal":"Refund
        order A1","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"state_before":{},"step_id":"63f1b8f98151cdd7","timestamp":"2027-01-02T14:08:54Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:08:54.850912106Z","payload":{"answer":"Refunded
        and emailed.","goal":"Refund order A1","result":"Refunded and emailed."},"type":"job_completed"}],"timeline_segments":[{"type":"plan","label":"Plan","start_time":"2027-01-02T14:08:54.533251098Z","end_time":"2027-01-02T14:08:54.533251098Z","status":"ok"},{"type":"node","label":"Node
        external_agent_call","node_id":"external_agent_call","start_time":"2027-01-02T14:08:54.566437832Z","end_time":"2027-01-02T14:08:54.840973362Z","duration_ms":272,"status":"ok","attempt":1},{"type":"tool","label":"Tool
        external_agent_call","node_id":"63f1b8f98151cdd7","start_time":"2027-01-02T14:08:54.568978999Z","end_time":"2027-01-02T14:08:54.832831339Z","duration_ms":263,"status":"ok"}]}'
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
      - '30666'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:54 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-0e888321-04d1-4b8b-9c20-a0dc5306481d/replay
  response:
    body:
      string: '{"current_state":{"completed_node_ids":["63f1b8f98151cdd7"],"cursor_node":"external_agent_call","phase":"completed"},"goal":"Refund
        order A1","job_id":"job-0e888321-04d1-4b8b-9c20-a0dc5306481d","read_only":true,"timeline":[{"created_at":"2027-01-02T14:08:54.532327926Z","payload":{"agent_id":"support","goal":"Refund
        order A1"},"type":"job_created"},{"created_at":"2027-01-02T14:08:54.533251098Z","payload":{"goal":"Refund
        order A1","plan_hash":"53bfc54cef72da260e491bd9a7e961455c5ada3767714a5b75b2666374b53555","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:08:54.534208625Z","payload":{"goal":"Refund
        order A1","plan_hash":"53bfc54cef72da260e491bd9a7e961455c5ada3767714a5b75b2666374b53555","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"support\",\"framework\":\"langchain\",\"message\":\"Refund
        order A1\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}"},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:08:54.566437832Z","node_id":"external_agent_call","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:08:54.567157141Z","node_id":"63f1b8f98151cdd7","payload":{"arguments_hash":"b954bbebc4c7de4c","idempotency_key":"47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd","invocation_id":"a02b6c62-3e82-4d43-a6da-6ae10b66490d","node_id":"63f1b8f98151cdd7","started_at":"2027-01-02T14:08:54Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:08:54.568598195Z","node_id":"63f1b8f98151cdd7","payload":{"command_id":"external_agent_call","input":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"kind":"tool","node_id":"63f1b8f98151cdd7","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:08:54.568978999Z","node_id":"63f1b8f98151cdd7","payload":{"input":{"agent_id":"support","framework":"langchain","message":"Refund
        order A1"},"node_id":"63f1b8f98151cdd7","parent_span_id":"63f1b8f98151cdd7","step_index":7,"tool_name":"external_agent_call","trace_span_id":"63f1b8f98151cdd7:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:08:54.826808481Z","node_id":"63f1b8f98151cdd7","payload":{"finished_at":"2027-01-02T14:08:54Z","idempotency_key":"47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd","invocation_id":"a02b6c62-3e82-4d43-a6da-6ae10b66490d","node_id":"63f1b8f98151cdd7","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:08:54.827690736Z","node_id":"63f1b8f98151cdd7","payload":{"command_id":"external_agent_call","input_hash":"b954bbebc4c7de4c","node_id":"63f1b8f98151cdd7","result":{"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:08:54.832831339Z","node_id":"63f1b8f98151cdd7","payload":{"node_id":"63f1b8f98151cdd7","output":{"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}"},"parent_span_id":"63f1b8f98151cdd7","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:08:54.836048263Z","node_id":"63f1b8f98151cdd7","payload":{"idempotent":false,"node_id":"63f1b8f98151cdd7","step_index":11,"summary":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:08:54.840973362Z","node_id":"external_agent_call","payload":{"attempt":1,"duration_ms":272,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"63f1b8f98151cdd7","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:08:54.842050703Z","node_id":"external_agent_call","payload":{"command_id":"63f1b8f98151cdd7","node_id":"external_agent_call","step_id":"63f1b8f98151cdd7"},"type":"step_committed"},{"created_at":"2027-01-02T14:08:54.8427848Z","node_id":"external_agent_call","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:08:54.843855428Z","node_id":"external_agent_call","payload":{"duration_ms":272,"evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"goal":"Refund
        order A1","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["47920ec6ecff639e49a1c5edb7a849626ee452cc1bb630ffe958e75fbe51dffd"]},"done":true,"error":"","output":"{\"answer\":\"Refunded
        and emailed.\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:54.721825Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"ec4d1983-d338-4fa5-88f3-a63366d0d454\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"adbce6e97cfe00fb6cfe96275cd1c7fe5f8adb1fb4a4ab0e908933f6b511e4d5\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjMyLCJoZWFkZXIiOnsiY3JlYXRlZF9hdCI6IjIwMjctMDEtMDJUMTQ6MDg6NTQuNzIxODI1WiIsInByb2plY3QiOiJzaG9wIiwicnVuX2lkIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0IiwidmVyc2lvbiI6IjEuMC4wIn0sImxvZyI6eyJpZCI6IjMwYWI4NDZhMmZmMTNhNjUwNGIzMTZlYmZmZDc4NjMwIiwic2VxIjowfSwibWFya3MiOiI1MTlEdHlQRmhVcy9FL2dpN2s2QWRVUkljdUEwWlIxTlBsT3FydElCcGZaTm1oSm5WT0hFc1dLNXVYM1FrdnJyNzdUU29BbmM4L3ljb3FaSjkzUU1HWUlGK3ZCWEJPTFVZUm9iQkI3aXVwbEJjSTFidlM3dUtwUWlmazJmbHBYa3lhbk1jOEJqZXpXUmdMS25uTS9hYmFSZjV6aWlGaFNKaXF4bk1sbDRVSjJWWkxwaU9ZVWhhR09ycXZEaWdOQkJYb1JDWmdFaDRvZkt3UEtXVEhjQXlkTTFLMXRmeHdzSUhEcHRuY0Roakl5QTZzK21HeW96V21tSTkrZW1VUXBaSWZlWWpTM3p1ejJpK25BOHl1YzlrdER1bU0zQXdvcWE0TXJiSXpNNW5kSzFOUmluamdSckpXd2I5TEtpQnRvaWVXc0VZUTk3YzZLdHZPYnBmUDRBK3c9PSIsInByb2R1Y2VyIjoibGFuZ2NoYWluLWFybyAxLjAuMCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInN0cmlkZSI6MX0sInByZWRpY2F0ZVR5cGUiOiJ1cm46bGFuZ2NoYWluLWFybzpydW46djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiYWRiY2U2ZTk3Y2ZlMDBmYjZjZmU5NjI3NWNkMWM3ZmU1ZjhhZGIxZmI0YTRhYjBlOTA4OTMzZjZiNTExZTRkNSJ9LCJuYW1lIjoiZWM0ZDE5ODMtZDMzOC00ZmE1LTg4ZjMtYTYzMzY2ZDBkNDU0In1dfQ==\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"hzKllLUSvWmdx59C2wzVNC4TTWvt4bbVIkBCVFT8xTRT8J1W+CGgIkhN6fW8kxXbQwgNpINncUquIx2kpHBECw==\\\"}]}}}\",\"aro_run_id\":\"ec4d1983-d338-4fa5-88f3-a63366d0d454\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langgraph\",\"job_id\":\"job-0e888321-04d1-4b8b-9c20-a0dc5306481d\"}}","state":null}},"state_before":{},"step_id":"63f1b8f98151cdd7","timestamp":"2027-01-02T14:08:54Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:08:54.850912106Z","payload":{"answer":"Refunded
        and emailed.","goal":"Refund order A1","result":"Refunded and emailed."},"type":"job_completed"}]}'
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
      - '19800'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:54 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-0e888321-04d1-4b8b-9c20-a0dc5306481d/verify
  response:
    body:
      string: '{"execution_hash":"aab18e099e8ceccc98abcffaa572db80f1da4fbb28de8b445362c8de2273e410","event_chain_root_hash":"4184bdd7238adcc2e6b4f96c984bbf4c8f9da3074a7fa1770b05314037d15c5a","tool_invocation_ledger_proof":{"ok":true},"replay_proof_result":{"ok":true}}'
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
      - '253'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:54 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
version: 1
