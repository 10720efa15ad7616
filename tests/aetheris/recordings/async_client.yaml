interactions:
- request:
    body: '{"message":"Say nothing"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '25'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      idempotency-key:
      - c0c3f73b-c483-426c-9b93-ca677b594287
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/support/message
  response:
    body:
      string: '{"agent_id":"support","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","legacy_facade":true,"run_id":"run-5cf59568-7e6b-4463-8bda-83a9a258e1f7","run_status":"created"},"status":"accepted"}'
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
    uri: http://127.0.0.1:8080/api/jobs/job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f
  response:
    body:
      string: '{"agent_id":"support","created_at":"2027-01-02T14:08:55.191433907Z","cursor":"","goal":"Say
        nothing","id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:08:55.191433907Z"}'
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
      - '230'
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
    uri: http://127.0.0.1:8080/api/jobs/job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f
  response:
    body:
      string: '{"agent_id":"support","created_at":"2027-01-02T14:08:55.191433907Z","cursor":"cp-5836ba7f-361f-451a-904f-1dee6cd75708","goal":"Say
        nothing","id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:08:55.644857867Z"}'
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
      - '271'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:55 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:08:55.196129485Z","id":"ev-8258d0f7-e01c-4573-b153-5316de80a225","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"agent_id":"support","goal":"Say
        nothing"},"type":"job_created"},{"created_at":"2027-01-02T14:08:55.197003815Z","id":"ev-f40d272f-01f8-46a3-a1a0-ca3de8d6a74c","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"goal":"Say
        nothing","plan_hash":"41afa1655b2cda6f37c428352a56e7149805464f6ccd7da2c57441036b7f9c21","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"support","framework":"langchain","message":"Say
        nothing"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:08:55.197622496Z","id":"ev-8f84891c-e8b5-44f5-a2b4-cd861af8946e","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"goal":"Say
        nothing","plan_hash":"41afa1655b2cda6f37c428352a56e7149805464f6ccd7da2c57441036b7f9c21","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"support\",\"framework\":\"langchain\",\"message\":\"Say
        nothing\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}"},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:08:55.568380215Z","id":"ev-8a46e4f4-aa58-4966-a9b9-f85b7722625e","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:08:55.573096983Z","id":"ev-28867709-327f-461a-af33-8e277e231019","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"arguments_hash":"f1655b74a82755bc","idempotency_key":"6b46cb68ac3ce6360e8dd0749c03580756ea316b8a6847c4b1b65650824aa780","invocation_id":"d138eaa1-1f0d-4c45-b349-490157246229","node_id":"53193e33b2bd758b","started_at":"2027-01-02T14:08:55Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:08:55.576138789Z","id":"ev-868e14a0-1bed-4d68-9472-16b34e11d128","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"command_id":"external_agent_call","input":{"agent_id":"support","framework":"langchain","message":"Say
        nothing"},"kind":"tool","node_id":"53193e33b2bd758b","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:08:55.580331153Z","id":"ev-6f9b0b66-60fc-4ba6-84d5-07bb4c2a8ebf","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"input":{"agent_id":"support","framework":"langchain","message":"Say
        nothing"},"node_id":"53193e33b2bd758b","parent_span_id":"53193e33b2bd758b","step_index":7,"tool_name":"external_agent_call","trace_span_id":"53193e33b2bd758b:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:08:55.615653944Z","id":"ev-b3665e57-5817-4fdc-af6d-99afc4cb3fb4","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"finished_at":"2027-01-02T14:08:55Z","idempotency_key":"6b46cb68ac3ce6360e8dd0749c03580756ea316b8a6847c4b1b65650824aa780","invocation_id":"d138eaa1-1f0d-4c45-b349-490157246229","node_id":"53193e33b2bd758b","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:55.599048Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"3de43c01-a202-444a-b4f6-37865fc73e72\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowODo1NS41OTkwNDhaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiYTNhMzgwN2RkY2U5Y2Q1NTA5NzU4OTYwNDJkZjcwNzciLCJzZXEiOjB9LCJtYXJrcyI6IlQ4aVlXejg1NGFqcWp6eDJQcDk2b3ZuWkFYUm5YbGd6eEJYQWV5RGduZDQ9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJjNDE1YzA3YjIwZTA5ZGRlOWVmZTAyN2I0YWNhNzZjZWMzNTc5MDk2ODhlMzlmZDYxNWIwZjZmNmMwMmMwYTAyIn0sIm5hbWUiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIifV19\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"JGpshc233OncAdMnLv4Xt1fGkJxgkffT5rB+rwAfXV0uaPmrXVMnTPoEb8CZ/dBxoLSvsUChYWPLa8TSQc6aAA==\\\"}]}}}\",\"aro_run_id\":\"3de43c01-a202-444a-b4f6-37865fc73e72\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langchain\",\"job_id\":\"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f\"}}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:08:55.620187088Z","id":"ev-1259a39b-a41a-4165-b934-fde784b30a12","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"command_id":"external_agent_call","input_hash":"f1655b74a82755bc","node_id":"53193e33b2bd758b","result":{"done":true,"error":"","output":"{\"answer\":\"\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:55.599048Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"3de43c01-a202-444a-b4f6-37865fc73e72\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowODo1NS41OTkwNDhaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiYTNhMzgwN2RkY2U5Y2Q1NTA5NzU4OTYwNDJkZjcwNzciLCJzZXEiOjB9LCJtYXJrcyI6IlQ4aVlXejg1NGFqcWp6eDJQcDk2b3ZuWkFYUm5YbGd6eEJYQWV5RGduZDQ9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJjNDE1YzA3YjIwZTA5ZGRlOWVmZTAyN2I0YWNhNzZjZWMzNTc5MDk2ODhlMzlmZDYxNWIwZjZmNmMwMmMwYTAyIn0sIm5hbWUiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIifV19\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"JGpshc233OncAdMnLv4Xt1fGkJxgkffT5rB+rwAfXV0uaPmrXVMnTPoEb8CZ/dBxoLSvsUChYWPLa8TSQc6aAA==\\\"}]}}}\",\"aro_run_id\":\"3de43c01-a202-444a-b4f6-37865fc73e72\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langchain\",\"job_id\":\"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f\"}}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:08:55.625227282Z","id":"ev-0e2d42c3-5b84-4928-9d40-74f3966cdf3c","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"node_id":"53193e33b2bd758b","output":{"done":true,"error":"","output":"{\"answer\":\"\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:55.599048Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"3de43c01-a202-444a-b4f6-37865fc73e72\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowODo1NS41OTkwNDhaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiYTNhMzgwN2RkY2U5Y2Q1NTA5NzU4OTYwNDJkZjcwNzciLCJzZXEiOjB9LCJtYXJrcyI6IlQ4aVlXejg1NGFqcWp6eDJQcDk2b3ZuWkFYUm5YbGd6eEJYQWV5RGduZDQ9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJjNDE1YzA3YjIwZTA5ZGRlOWVmZTAyN2I0YWNhNzZjZWMzNTc5MDk2ODhlMzlmZDYxNWIwZjZmNmMwMmMwYTAyIn0sIm5hbWUiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIifV19\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"JGpshc233OncAdMnLv4Xt1fGkJxgkffT5rB+rwAfXV0uaPmrXVMnTPoEb8CZ/dBxoLSvsUChYWPLa8TSQc6aAA==\\\"}]}}}\",\"aro_run_id\":\"3de43c01-a202-444a-b4f6-37865fc73e72\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langchain\",\"job_id\":\"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f\"}}"},"parent_span_id":"53193e33b2bd758b","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:08:55.626005051Z","id":"ev-e73d91e1-704f-4ea0-a675-9bb95d050ac2","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"idempotent":false,"node_id":"53193e33b2bd758b","step_index":11,"summary":"{\"answer\":\"\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:55.599048Z\\\"...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:08:55.628038716Z","id":"ev-b10aa6f8-4bb0-4ffa-b9ba-0b3b18c4a66d","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"attempt":1,"duration_ms":55,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["6b46cb68ac3ce6360e8dd0749c03580756ea316b8a6847c4b1b65650824aa780"]},"done":true,"error":"","output":"{\"answer\":\"\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:55.599048Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"3de43c01-a202-444a-b4f6-37865fc73e72\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowODo1NS41OTkwNDhaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiYTNhMzgwN2RkY2U5Y2Q1NTA5NzU4OTYwNDJkZjcwNzciLCJzZXEiOjB9LCJtYXJrcyI6IlQ4aVlXejg1NGFqcWp6eDJQcDk2b3ZuWkFYUm5YbGd6eEJYQWV5RGduZDQ9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJjNDE1YzA3YjIwZTA5ZGRlOWVmZTAyN2I0YWNhNzZjZWMzNTc5MDk2ODhlMzlmZDYxNWIwZjZmNmMwMmMwYTAyIn0sIm5hbWUiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIifV19\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"JGpshc233OncAdMnLv4Xt1fGkJxgkffT5rB+rwAfXV0uaPmrXVMnTPoEb8CZ/dBxoLSvsUChYWPLa8TSQc6aAA==\\\"}]}}}\",\"aro_run_id\":\"3de43c01-a202-444a-b4f6-37865fc73e72\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langchain\",\"job_id\":\"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f\"}}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"53193e33b2bd758b","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:08:55.631733637Z","id":"ev-ac8982a3-3b51-4681-988b-c88a192f20c2","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"command_id":"53193e33b2bd758b","node_id":"external_agent_call","step_id":"53193e33b2bd758b"},"type":"step_committed"},{"created_at":"2027-01-02T14:08:55.632809225Z","id":"ev-753694cd-a297-47a1-9903-da8a8ee23955","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["6b46cb68ac3ce6360e8dd0749c03580756ea316b8a6847c4b1b65650824aa780"]},"done":true,"error":"","output":"{\"answer\":\"\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:55.599048Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"3de43c01-a202-444a-b4f6-37865fc73e72\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowODo1NS41OTkwNDhaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiYTNhMzgwN2RkY2U5Y2Q1NTA5NzU4OTYwNDJkZjcwNzciLCJzZXEiOjB9LCJtYXJrcyI6IlQ4aVlXejg1NGFqcWp6eDJQcDk2b3ZuWkFYUm5YbGd6eEJYQWV5RGduZDQ9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJjNDE1YzA3YjIwZTA5ZGRlOWVmZTAyN2I0YWNhNzZjZWMzNTc5MDk2ODhlMzlmZDYxNWIwZjZmNmMwMmMwYTAyIn0sIm5hbWUiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIifV19\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"JGpshc233OncAdMnLv4Xt1fGkJxgkffT5rB+rwAfXV0uaPmrXVMnTPoEb8CZ/dBxoLSvsUChYWPLa8TSQc6aAA==\\\"}]}}}\",\"aro_run_id\":\"3de43c01-a202-444a-b4f6-37865fc73e72\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langchain\",\"job_id\":\"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f\"}}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:08:55.633742736Z","id":"ev-93f4a1ac-0bf5-43f9-bf63-724d5f8b4387","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"duration_ms":55,"evidence":{"tool_invocation_ids":["6b46cb68ac3ce6360e8dd0749c03580756ea316b8a6847c4b1b65650824aa780"]},"goal":"Say
        nothing","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["6b46cb68ac3ce6360e8dd0749c03580756ea316b8a6847c4b1b65650824aa780"]},"done":true,"error":"","output":"{\"answer\":\"\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:55.599048Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"3de43c01-a202-444a-b4f6-37865fc73e72\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowODo1NS41OTkwNDhaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiYTNhMzgwN2RkY2U5Y2Q1NTA5NzU4OTYwNDJkZjcwNzciLCJzZXEiOjB9LCJtYXJrcyI6IlQ4aVlXejg1NGFqcWp6eDJQcDk2b3ZuWkFYUm5YbGd6eEJYQWV5RGduZDQ9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJjNDE1YzA3YjIwZTA5ZGRlOWVmZTAyN2I0YWNhNzZjZWMzNTc5MDk2ODhlMzlmZDYxNWIwZjZmNmMwMmMwYTAyIn0sIm5hbWUiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIifV19\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"JGpshc233OncAdMnLv4Xt1fGkJxgkffT5rB+rwAfXV0uaPmrXVMnTPoEb8CZ/dBxoLSvsUChYWPLa8TSQc6aAA==\\\"}]}}}\",\"aro_run_id\":\"3de43c01-a202-444a-b4f6-37865fc73e72\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langchain\",\"job_id\":\"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f\"}}","state":null}},"state_before":{},"step_id":"53193e33b2bd758b","timestamp":"2027-01-02T14:08:55Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:08:55.641030056Z","id":"ev-0c0fb8d0-934d-43aa-acb3-35278ee7521b","job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f","payload":{"answer":"{\"answer\":\"\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:55.599048Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"3de43c01-a202-444a-b4f6-37865fc73e72\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowODo1NS41OTkwNDhaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiYTNhMzgwN2RkY2U5Y2Q1NTA5NzU4OTYwNDJkZjcwNzciLCJzZXEiOjB9LCJtYXJrcyI6IlQ4aVlXejg1NGFqcWp6eDJQcDk2b3ZuWkFYUm5YbGd6eEJYQWV5RGduZDQ9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJjNDE1YzA3YjIwZTA5ZGRlOWVmZTAyN2I0YWNhNzZjZWMzNTc5MDk2ODhlMzlmZDYxNWIwZjZmNmMwMmMwYTAyIn0sIm5hbWUiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIifV19\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"JGpshc233OncAdMnLv4Xt1fGkJxgkffT5rB+rwAfXV0uaPmrXVMnTPoEb8CZ/dBxoLSvsUChYWPLa8TSQc6aAA==\\\"}]}}}\",\"aro_run_id\":\"3de43c01-a202-444a-b4f6-37865fc73e72\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langchain\",\"job_id\":\"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f\"}}","goal":"Say
        nothing","result":"{\"answer\":\"\",\"final\":true,\"metadata\":{\"aro_execution_hash\":\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\",\"aro_receipt\":\"{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:08:55.599048Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"3de43c01-a202-444a-b4f6-37865fc73e72\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"c415c07b20e09dde9efe027b4aca76cec357909688e39fd615b0f6f6c02c0a02\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY-----\\\\n\\\",\\\"seal\\\":{\\\"payload\\\":\\\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowODo1NS41OTkwNDhaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiYTNhMzgwN2RkY2U5Y2Q1NTA5NzU4OTYwNDJkZjcwNzciLCJzZXEiOjB9LCJtYXJrcyI6IlQ4aVlXejg1NGFqcWp6eDJQcDk2b3ZuWkFYUm5YbGd6eEJYQWV5RGduZDQ9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJjNDE1YzA3YjIwZTA5ZGRlOWVmZTAyN2I0YWNhNzZjZWMzNTc5MDk2ODhlMzlmZDYxNWIwZjZmNmMwMmMwYTAyIn0sIm5hbWUiOiIzZGU0M2MwMS1hMjAyLTQ0NGEtYjRmNi0zNzg2NWZjNzNlNzIifV19\\\",\\\"payloadType\\\":\\\"application/vnd.in-toto+json\\\",\\\"signatures\\\":[{\\\"keyid\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"sig\\\":\\\"JGpshc233OncAdMnLv4Xt1fGkJxgkffT5rB+rwAfXV0uaPmrXVMnTPoEb8CZ/dBxoLSvsUChYWPLa8TSQc6aAA==\\\"}]}}}\",\"aro_run_id\":\"3de43c01-a202-444a-b4f6-37865fc73e72\",\"aro_signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"framework\":\"langchain\",\"job_id\":\"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f\"}}"},"type":"job_completed"}],"job_id":"job-2b3899f7-69f2-41f7-bb23-d25f23a55f1f"}'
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
      - '22025'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:55 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
version: 1
