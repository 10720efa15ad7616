interactions:
- request:
    body: '{"message":"Pay"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '17'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      idempotency-key:
      - 7aba2c31-af7f-432b-9390-6fbde17b3579
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/research/message
  response:
    body:
      string: '{"agent_id":"research","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","legacy_facade":true,"run_id":"run-b6899c4f-5556-41de-a830-7ec0504ef303","run_status":"created"},"status":"accepted"}'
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
      - '294'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:06 GMT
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
    uri: http://127.0.0.1:8080/api/agents/research/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"research","created_at":"2027-01-02T14:09:05.319617748Z","cursor":"cp-5a58ce3e-719b-4510-bc0e-781519dc0798","goal":"What
        is new in fusion?","id":"job-6d5560f8-a67f-41df-81bb-74a5d1110d6c","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:06.651607143Z"},{"agent_id":"research","created_at":"2027-01-02T14:09:07.391898055Z","cursor":"","goal":"Pay","id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:09:07.391898055Z"}],"total":2}'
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
      - '528'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:06 GMT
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
    uri: http://127.0.0.1:8080/api/agents/research/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"research","created_at":"2027-01-02T14:09:07.391898055Z","cursor":"","goal":"Pay","id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:09:07.391898055Z"},{"agent_id":"research","created_at":"2027-01-02T14:09:05.319617748Z","cursor":"cp-5a58ce3e-719b-4510-bc0e-781519dc0798","goal":"What
        is new in fusion?","id":"job-6d5560f8-a67f-41df-81bb-74a5d1110d6c","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:06.651607143Z"}],"total":2}'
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
      - '528'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:07 GMT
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
    uri: http://127.0.0.1:8080/api/agents/research/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"research","created_at":"2027-01-02T14:09:05.319617748Z","cursor":"cp-5a58ce3e-719b-4510-bc0e-781519dc0798","goal":"What
        is new in fusion?","id":"job-6d5560f8-a67f-41df-81bb-74a5d1110d6c","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:06.651607143Z"},{"agent_id":"research","created_at":"2027-01-02T14:09:07.391898055Z","cursor":"","goal":"Pay","id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:09:07.391898055Z"}],"total":2}'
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
      - '528'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:07 GMT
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
    uri: http://127.0.0.1:8080/api/agents/research/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"research","created_at":"2027-01-02T14:09:05.319617748Z","cursor":"cp-5a58ce3e-719b-4510-bc0e-781519dc0798","goal":"What
        is new in fusion?","id":"job-6d5560f8-a67f-41df-81bb-74a5d1110d6c","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:06.651607143Z"},{"agent_id":"research","created_at":"2027-01-02T14:09:07.391898055Z","cursor":"","goal":"Pay","id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","retry_count":0,"status":"running","updated_at":"2027-01-02T14:09:08.193173065Z"}],"total":2}'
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
      - '528'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:07 GMT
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
    uri: http://127.0.0.1:8080/api/agents/research/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"research","created_at":"2027-01-02T14:09:07.391898055Z","cursor":"","goal":"Pay","id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","retry_count":0,"status":"running","updated_at":"2027-01-02T14:09:08.193173065Z"},{"agent_id":"research","created_at":"2027-01-02T14:09:05.319617748Z","cursor":"cp-5a58ce3e-719b-4510-bc0e-781519dc0798","goal":"What
        is new in fusion?","id":"job-6d5560f8-a67f-41df-81bb-74a5d1110d6c","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:06.651607143Z"}],"total":2}'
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
      - '528'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:07 GMT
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
    uri: http://127.0.0.1:8080/api/agents/research/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"research","created_at":"2027-01-02T14:09:05.319617748Z","cursor":"cp-5a58ce3e-719b-4510-bc0e-781519dc0798","goal":"What
        is new in fusion?","id":"job-6d5560f8-a67f-41df-81bb-74a5d1110d6c","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:06.651607143Z"},{"agent_id":"research","created_at":"2027-01-02T14:09:07.391898055Z","cursor":"","goal":"Pay","id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","retry_count":0,"status":"running","updated_at":"2027-01-02T14:09:08.193173065Z"}],"total":2}'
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
      - '528'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:07 GMT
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
    uri: http://127.0.0.1:8080/api/agents/research/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"research","created_at":"2027-01-02T14:09:07.391898055Z","cursor":"","goal":"Pay","id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","retry_count":0,"status":"running","updated_at":"2027-01-02T14:09:08.193173065Z"},{"agent_id":"research","created_at":"2027-01-02T14:09:05.319617748Z","cursor":"cp-5a58ce3e-719b-4510-bc0e-781519dc0798","goal":"What
        is new in fusion?","id":"job-6d5560f8-a67f-41df-81bb-74a5d1110d6c","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:06.651607143Z"}],"total":2}'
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
      - '528'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:07 GMT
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
    uri: http://127.0.0.1:8080/api/agents/research/jobs?limit=100
  response:
    body:
      string: '{"jobs":[{"agent_id":"research","created_at":"2027-01-02T14:09:05.319617748Z","cursor":"cp-5a58ce3e-719b-4510-bc0e-781519dc0798","goal":"What
        is new in fusion?","id":"job-6d5560f8-a67f-41df-81bb-74a5d1110d6c","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:06.651607143Z"},{"agent_id":"research","created_at":"2027-01-02T14:09:07.391898055Z","cursor":"cp-f6346fb2-7e3a-4ce7-8eab-99bae14cd5fa","goal":"Pay","id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","retry_count":0,"status":"waiting","updated_at":"2027-01-02T14:09:08.299598484Z"}],"total":2}'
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
      - '567'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:07 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-9b30d40f-99b5-4732-be28-4e228d2f998e
  response:
    body:
      string: '{"agent_id":"research","created_at":"2027-01-02T14:09:07.391898055Z","cursor":"cp-f6346fb2-7e3a-4ce7-8eab-99bae14cd5fa","goal":"Pay","id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","retry_count":0,"status":"waiting","updated_at":"2027-01-02T14:09:08.299598484Z","wait_correlation_key":"wait-5e6bdaa8-b1c4-4c29-9042-87add1581afe","wait_node_id":"b"}'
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
      - '348'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:07 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-9b30d40f-99b5-4732-be28-4e228d2f998e/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:09:07.392626171Z","id":"ev-ccab92bb-9713-4b3a-b2b2-f1fc093ca2d7","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"agent_id":"research","goal":"Pay"},"type":"job_created"},{"created_at":"2027-01-02T14:09:07.401122599Z","id":"ev-362a5d40-78ee-4efe-8e62-fc60fa8969de","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"goal":"Pay","plan_hash":"4436dfd64efa456786fe680e06ca8f5efc6a570c51dd346497c6b4695b433044","task_graph":{"nodes":[{"id":"a","type":"framework_callable","config":{"callable":"\u003clambda\u003e","framework":"langchain","framework_agent_id":"research","framework_node_id":"a","token_env":"TEST_AGENT_TOKEN","url":"http://127.0.0.1:9002"}},{"id":"b","type":"approval","config":{"framework":"langchain","framework_agent_id":"research","framework_node_id":"b"}},{"id":"c","type":"framework_callable","config":{"callable":"\u003clambda\u003e","framework":"langchain","framework_agent_id":"research","framework_node_id":"c","token_env":"TEST_AGENT_TOKEN","url":"http://127.0.0.1:9002"}}],"edges":[]}},"type":"plan_generated"},{"created_at":"2027-01-02T14:09:07.409804155Z","id":"ev-363c3d43-0a67-4237-bb72-07b8f262528f","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"goal":"Pay","plan_hash":"4436dfd64efa456786fe680e06ca8f5efc6a570c51dd346497c6b4695b433044","task_graph_summary":"{\"nodes\":[{\"id\":\"a\",\"type\":\"framework_callable\",\"config\":{\"callable\":\"\\u003clambda\\u003e\",\"framework\":\"langchain\",\"framework_agent_id\":\"research\",\"framework_node_id\":\"a\",\"token_env\":\"TEST_AGENT_TOKEN\",\"url\":\"http://127.0.0.1:9002\"}},{\"id\":\"b\",\"type\":\"approval\",\"config\":{\"framework\":\"langchain\",\"framework_agent_id\":\"research\",\"framework_node_id\":\"b\"}},{\"id\":\"c\",\"type\":\"framework_callable\",\"config\":{\"callable\":\"\\u003clambda\\u003e\",\"framework\":\"langchain\",\"framework_agent_id\":\"research\",\"framework_node_id\":\"c\"..."},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:09:08.194326198Z","id":"ev-0ccd1ca6-21c4-42de-bdc9-b43302f86c98","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"attempt":1,"node_id":"a","parent_span_id":"plan","step_index":4,"trace_span_id":"a"},"type":"node_started"},{"created_at":"2027-01-02T14:09:08.20357663Z","id":"ev-549fbfe9-e704-44e3-bb8f-ca53a046636d","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"command_id":"a","input":{"job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","node_id":"a","session_id":"session-248f3bb3-e4dc-43f7-bd6a-528ef6366244","input":{"agent_id":"research","goal":"Pay","message":"Pay","session_id":"session-248f3bb3-e4dc-43f7-bd6a-528ef6366244"},"metadata":{"callable":"\u003clambda\u003e","framework":"langchain","framework_agent_id":"research"}},"kind":"framework_callable","node_id":"a","step_index":5},"type":"command_emitted"},{"created_at":"2027-01-02T14:09:08.257055689Z","id":"ev-085edc0d-76f8-4d0f-94b8-35cb52b11a4b","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"command_id":"a","node_id":"a","result":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1},"step_id":"a","step_index":6},"type":"command_committed"},{"created_at":"2027-01-02T14:09:08.262263358Z","id":"ev-7e0b1123-14a5-4f9b-ada8-70fd528cc639","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"attempt":1,"duration_ms":58,"node_id":"a","parent_span_id":"plan","payload_results":{"a":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1}},"result_type":"pure","state":"ok","step_id":"e9afa784fc8042ba","step_index":7,"trace_span_id":"a"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:08.269084534Z","id":"ev-2c249539-d990-44e6-a689-9950401e44c6","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"command_id":"e9afa784fc8042ba","node_id":"a","step_id":"e9afa784fc8042ba"},"type":"step_committed"},{"created_at":"2027-01-02T14:09:08.274766573Z","id":"ev-1caeacbe-dbc6-486c-bcc0-ff712ae5b739","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"changed_keys":["a"],"node_id":"a","state_after":{"a":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1}},"state_before":{},"step_index":9},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:09:08.279266284Z","id":"ev-2d8098e3-5df1-43fb-b999-92ac5c0a614a","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"duration_ms":58,"goal":"Pay","node_id":"a","node_type":"framework_callable","output_keys":["a"],"state_after":{"a":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1}},"state_before":{},"step_id":"e9afa784fc8042ba","timestamp":"2027-01-02T14:09:08Z"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:09:08.290426268Z","id":"ev-71c2787b-1d49-4758-8cd2-02994d727f04","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"attempt":1,"node_id":"b","parent_span_id":"plan","step_index":11,"trace_span_id":"b"},"type":"node_started"},{"created_at":"2027-01-02T14:09:08.295105866Z","id":"ev-33f0213b-93c9-4b62-931e-5d24d2b35244","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"node_id":"b","wait_type":"signal","correlation_key":"wait-5e6bdaa8-b1c4-4c29-9042-87add1581afe","wait_kind":"signal","reason":"approval_required","expires_at":"2027-01-03T14:09:08Z","resumption_context":{"cursor_node":"b","memory_snapshot":{"snapshot_at":"2027-01-02T14:09:08Z","working_memory":{"agent_id":"research","session_id":"session-248f3bb3-e4dc-43f7-bd6a-528ef6366244","messages":[{"role":"user","content":"What
        is new in fusion?","time":"2027-01-02T14:09:05.316249199Z"},{"role":"assistant","content":"CI
        mock: task acknowledged.","time":"2027-01-02T14:09:06.14760711Z"},{"role":"tool","content":"{
        query is required}","time":"2027-01-02T14:09:06.580618869Z"},{"role":"user","content":"Pay","time":"2027-01-02T14:09:07.390276584Z"}],"tool_calls":[{"tool_name":"knowledge.search","input":"{\"framework\":\"langchain\",\"framework_agent_id\":\"research\",\"framework_node_id\":\"search\"}","output":"{
        query is required}","at":"2027-01-02T14:09:06.580648365Z"}],"last_checkpoint":"cp-f6346fb2-7e3a-4ce7-8eab-99bae14cd5fa","updated_at":"2027-01-02T14:09:08.289875786Z"}},"payload_results":{"a":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1}},"plan_decision_id":"4436dfd64efa4567"}},"type":"job_waiting"},{"created_at":"2027-01-02T14:09:08.300874067Z","id":"ev-a39bfc38-b996-42c3-ad7c-1bd72147d8c5","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"error":"executor:
        job waiting for signal","goal":"Pay"},"type":"job_failed"}],"job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e"}'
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
      - '14966'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:07 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
- request:
    body: '{"correlation_key":"wait-5e6bdaa8-b1c4-4c29-9042-87add1581afe","payload":{"approved":true}}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '91'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/jobs/job-9b30d40f-99b5-4732-be28-4e228d2f998e/signal
  response:
    body:
      string: "{\"job_id\":\"job-9b30d40f-99b5-4732-be28-4e228d2f998e\",\"message\":\"\u5DF2\u53D1\u9001
        signal\uFF0CJob \u5C06\u91CD\u65B0\u5165\u961F\u6267\u884C\",\"status\":\"pending\"}"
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
      - '129'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:07 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-9b30d40f-99b5-4732-be28-4e228d2f998e
  response:
    body:
      string: '{"agent_id":"research","created_at":"2027-01-02T14:09:07.391898055Z","cursor":"cp-f6346fb2-7e3a-4ce7-8eab-99bae14cd5fa","goal":"Pay","id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:09:08.347498628Z"}'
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
      - '262'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:07 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-9b30d40f-99b5-4732-be28-4e228d2f998e
  response:
    body:
      string: '{"agent_id":"research","created_at":"2027-01-02T14:09:07.391898055Z","cursor":"cp-f6346fb2-7e3a-4ce7-8eab-99bae14cd5fa","goal":"Pay","id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","retry_count":1,"status":"pending","updated_at":"2027-01-02T14:09:09.312662099Z"}'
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
      - '262'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:08 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-9b30d40f-99b5-4732-be28-4e228d2f998e
  response:
    body:
      string: '{"agent_id":"research","created_at":"2027-01-02T14:09:07.391898055Z","cursor":"cp-f6346fb2-7e3a-4ce7-8eab-99bae14cd5fa","goal":"Pay","id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","retry_count":1,"status":"failed","updated_at":"2027-01-02T14:09:09.550779424Z"}'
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
      - '261'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:09 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-9b30d40f-99b5-4732-be28-4e228d2f998e/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:09:07.392626171Z","id":"ev-ccab92bb-9713-4b3a-b2b2-f1fc093ca2d7","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"agent_id":"research","goal":"Pay"},"type":"job_created"},{"created_at":"2027-01-02T14:09:07.401122599Z","id":"ev-362a5d40-78ee-4efe-8e62-fc60fa8969de","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"goal":"Pay","plan_hash":"4436dfd64efa456786fe680e06ca8f5efc6a570c51dd346497c6b4695b433044","task_graph":{"nodes":[{"id":"a","type":"framework_callable","config":{"callable":"\u003clambda\u003e","framework":"langchain","framework_agent_id":"research","framework_node_id":"a","token_env":"TEST_AGENT_TOKEN","url":"http://127.0.0.1:9002"}},{"id":"b","type":"approval","config":{"framework":"langchain","framework_agent_id":"research","framework_node_id":"b"}},{"id":"c","type":"framework_callable","config":{"callable":"\u003clambda\u003e","framework":"langchain","framework_agent_id":"research","framework_node_id":"c","token_env":"TEST_AGENT_TOKEN","url":"http://127.0.0.1:9002"}}],"edges":[]}},"type":"plan_generated"},{"created_at":"2027-01-02T14:09:07.409804155Z","id":"ev-363c3d43-0a67-4237-bb72-07b8f262528f","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"goal":"Pay","plan_hash":"4436dfd64efa456786fe680e06ca8f5efc6a570c51dd346497c6b4695b433044","task_graph_summary":"{\"nodes\":[{\"id\":\"a\",\"type\":\"framework_callable\",\"config\":{\"callable\":\"\\u003clambda\\u003e\",\"framework\":\"langchain\",\"framework_agent_id\":\"research\",\"framework_node_id\":\"a\",\"token_env\":\"TEST_AGENT_TOKEN\",\"url\":\"http://127.0.0.1:9002\"}},{\"id\":\"b\",\"type\":\"approval\",\"config\":{\"framework\":\"langchain\",\"framework_agent_id\":\"research\",\"framework_node_id\":\"b\"}},{\"id\":\"c\",\"type\":\"framework_callable\",\"config\":{\"callable\":\"\\u003clambda\\u003e\",\"framework\":\"langchain\",\"framework_agent_id\":\"research\",\"framework_node_id\":\"c\"..."},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:09:08.194326198Z","id":"ev-0ccd1ca6-21c4-42de-bdc9-b43302f86c98","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"attempt":1,"node_id":"a","parent_span_id":"plan","step_index":4,"trace_span_id":"a"},"type":"node_started"},{"created_at":"2027-01-02T14:09:08.20357663Z","id":"ev-549fbfe9-e704-44e3-bb8f-ca53a046636d","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"command_id":"a","input":{"job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","node_id":"a","session_id":"session-248f3bb3-e4dc-43f7-bd6a-528ef6366244","input":{"agent_id":"research","goal":"Pay","message":"Pay","session_id":"session-248f3bb3-e4dc-43f7-bd6a-528ef6366244"},"metadata":{"callable":"\u003clambda\u003e","framework":"langchain","framework_agent_id":"research"}},"kind":"framework_callable","node_id":"a","step_index":5},"type":"command_emitted"},{"created_at":"2027-01-02T14:09:08.257055689Z","id":"ev-085edc0d-76f8-4d0f-94b8-35cb52b11a4b","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"command_id":"a","node_id":"a","result":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1},"step_id":"a","step_index":6},"type":"command_committed"},{"created_at":"2027-01-02T14:09:08.262263358Z","id":"ev-7e0b1123-14a5-4f9b-ada8-70fd528cc639","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"attempt":1,"duration_ms":58,"node_id":"a","parent_span_id":"plan","payload_results":{"a":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1}},"result_type":"pure","state":"ok","step_id":"e9afa784fc8042ba","step_index":7,"trace_span_id":"a"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:08.269084534Z","id":"ev-2c249539-d990-44e6-a689-9950401e44c6","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"command_id":"e9afa784fc8042ba","node_id":"a","step_id":"e9afa784fc8042ba"},"type":"step_committed"},{"created_at":"2027-01-02T14:09:08.274766573Z","id":"ev-1caeacbe-dbc6-486c-bcc0-ff712ae5b739","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"changed_keys":["a"],"node_id":"a","state_after":{"a":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1}},"state_before":{},"step_index":9},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:09:08.279266284Z","id":"ev-2d8098e3-5df1-43fb-b999-92ac5c0a614a","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"duration_ms":58,"goal":"Pay","node_id":"a","node_type":"framework_callable","output_keys":["a"],"state_after":{"a":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1}},"state_before":{},"step_id":"e9afa784fc8042ba","timestamp":"2027-01-02T14:09:08Z"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:09:08.290426268Z","id":"ev-71c2787b-1d49-4758-8cd2-02994d727f04","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"attempt":1,"node_id":"b","parent_span_id":"plan","step_index":11,"trace_span_id":"b"},"type":"node_started"},{"created_at":"2027-01-02T14:09:08.295105866Z","id":"ev-33f0213b-93c9-4b62-931e-5d24d2b35244","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"node_id":"b","wait_type":"signal","correlation_key":"wait-5e6bdaa8-b1c4-4c29-9042-87add1581afe","wait_kind":"signal","reason":"approval_required","expires_at":"2027-01-03T14:09:08Z","resumption_context":{"cursor_node":"b","memory_snapshot":{"snapshot_at":"2027-01-02T14:09:08Z","working_memory":{"agent_id":"research","session_id":"session-248f3bb3-e4dc-43f7-bd6a-528ef6366244","messages":[{"role":"user","content":"What
        is new in fusion?","time":"2027-01-02T14:09:05.316249199Z"},{"role":"assistant","content":"CI
        mock: task acknowledged.","time":"2027-01-02T14:09:06.14760711Z"},{"role":"tool","content":"{
        query is required}","time":"2027-01-02T14:09:06.580618869Z"},{"role":"user","content":"Pay","time":"2027-01-02T14:09:07.390276584Z"}],"tool_calls":[{"tool_name":"knowledge.search","input":"{\"framework\":\"langchain\",\"framework_agent_id\":\"research\",\"framework_node_id\":\"search\"}","output":"{
        query is required}","at":"2027-01-02T14:09:06.580648365Z"}],"last_checkpoint":"cp-f6346fb2-7e3a-4ce7-8eab-99bae14cd5fa","updated_at":"2027-01-02T14:09:08.289875786Z"}},"payload_results":{"a":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1}},"plan_decision_id":"4436dfd64efa4567"}},"type":"job_waiting"},{"created_at":"2027-01-02T14:09:08.300874067Z","id":"ev-a39bfc38-b996-42c3-ad7c-1bd72147d8c5","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"error":"executor:
        job waiting for signal","goal":"Pay"},"type":"job_failed"},{"created_at":"2027-01-02T14:09:08.339687565Z","id":"ev-57faa4ed-bb6e-4184-90d8-eaf49f27badf","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"correlation_key":"wait-5e6bdaa8-b1c4-4c29-9042-87add1581afe","node_id":"b","payload":{"approved":true}},"type":"wait_completed"}],"job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e"}'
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
      - '15253'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:09 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-9b30d40f-99b5-4732-be28-4e228d2f998e/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:09:07.392626171Z","id":"ev-ccab92bb-9713-4b3a-b2b2-f1fc093ca2d7","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"agent_id":"research","goal":"Pay"},"type":"job_created"},{"created_at":"2027-01-02T14:09:07.401122599Z","id":"ev-362a5d40-78ee-4efe-8e62-fc60fa8969de","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"goal":"Pay","plan_hash":"4436dfd64efa456786fe680e06ca8f5efc6a570c51dd346497c6b4695b433044","task_graph":{"nodes":[{"id":"a","type":"framework_callable","config":{"callable":"\u003clambda\u003e","framework":"langchain","framework_agent_id":"research","framework_node_id":"a","token_env":"TEST_AGENT_TOKEN","url":"http://127.0.0.1:9002"}},{"id":"b","type":"approval","config":{"framework":"langchain","framework_agent_id":"research","framework_node_id":"b"}},{"id":"c","type":"framework_callable","config":{"callable":"\u003clambda\u003e","framework":"langchain","framework_agent_id":"research","framework_node_id":"c","token_env":"TEST_AGENT_TOKEN","url":"http://127.0.0.1:9002"}}],"edges":[]}},"type":"plan_generated"},{"created_at":"2027-01-02T14:09:07.409804155Z","id":"ev-363c3d43-0a67-4237-bb72-07b8f262528f","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"goal":"Pay","plan_hash":"4436dfd64efa456786fe680e06ca8f5efc6a570c51dd346497c6b4695b433044","task_graph_summary":"{\"nodes\":[{\"id\":\"a\",\"type\":\"framework_callable\",\"config\":{\"callable\":\"\\u003clambda\\u003e\",\"framework\":\"langchain\",\"framework_agent_id\":\"research\",\"framework_node_id\":\"a\",\"token_env\":\"TEST_AGENT_TOKEN\",\"url\":\"http://127.0.0.1:9002\"}},{\"id\":\"b\",\"type\":\"approval\",\"config\":{\"framework\":\"langchain\",\"framework_agent_id\":\"research\",\"framework_node_id\":\"b\"}},{\"id\":\"c\",\"type\":\"framework_callable\",\"config\":{\"callable\":\"\\u003clambda\\u003e\",\"framework\":\"langchain\",\"framework_agent_id\":\"research\",\"framework_node_id\":\"c\"..."},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:09:08.194326198Z","id":"ev-0ccd1ca6-21c4-42de-bdc9-b43302f86c98","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"attempt":1,"node_id":"a","parent_span_id":"plan","step_index":4,"trace_span_id":"a"},"type":"node_started"},{"created_at":"2027-01-02T14:09:08.20357663Z","id":"ev-549fbfe9-e704-44e3-bb8f-ca53a046636d","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"command_id":"a","input":{"job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","node_id":"a","session_id":"session-248f3bb3-e4dc-43f7-bd6a-528ef6366244","input":{"agent_id":"research","goal":"Pay","message":"Pay","session_id":"session-248f3bb3-e4dc-43f7-bd6a-528ef6366244"},"metadata":{"callable":"\u003clambda\u003e","framework":"langchain","framework_agent_id":"research"}},"kind":"framework_callable","node_id":"a","step_index":5},"type":"command_emitted"},{"created_at":"2027-01-02T14:09:08.257055689Z","id":"ev-085edc0d-76f8-4d0f-94b8-35cb52b11a4b","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"command_id":"a","node_id":"a","result":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1},"step_id":"a","step_index":6},"type":"command_committed"},{"created_at":"2027-01-02T14:09:08.262263358Z","id":"ev-7e0b1123-14a5-4f9b-ada8-70fd528cc639","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"attempt":1,"duration_ms":58,"node_id":"a","parent_span_id":"plan","payload_results":{"a":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1}},"result_type":"pure","state":"ok","step_id":"e9afa784fc8042ba","step_index":7,"trace_span_id":"a"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:08.269084534Z","id":"ev-2c249539-d990-44e6-a689-9950401e44c6","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"command_id":"e9afa784fc8042ba","node_id":"a","step_id":"e9afa784fc8042ba"},"type":"step_committed"},{"created_at":"2027-01-02T14:09:08.274766573Z","id":"ev-1caeacbe-dbc6-486c-bcc0-ff712ae5b739","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"changed_keys":["a"],"node_id":"a","state_after":{"a":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1}},"state_before":{},"step_index":9},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:09:08.279266284Z","id":"ev-2d8098e3-5df1-43fb-b999-92ac5c0a614a","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"duration_ms":58,"goal":"Pay","node_id":"a","node_type":"framework_callable","output_keys":["a"],"state_after":{"a":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1}},"state_before":{},"step_id":"e9afa784fc8042ba","timestamp":"2027-01-02T14:09:08Z"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:09:08.290426268Z","id":"ev-71c2787b-1d49-4758-8cd2-02994d727f04","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"attempt":1,"node_id":"b","parent_span_id":"plan","step_index":11,"trace_span_id":"b"},"type":"node_started"},{"created_at":"2027-01-02T14:09:08.295105866Z","id":"ev-33f0213b-93c9-4b62-931e-5d24d2b35244","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"node_id":"b","wait_type":"signal","correlation_key":"wait-5e6bdaa8-b1c4-4c29-9042-87add1581afe","wait_kind":"signal","reason":"approval_required","expires_at":"2027-01-03T14:09:08Z","resumption_context":{"cursor_node":"b","memory_snapshot":{"snapshot_at":"2027-01-02T14:09:08Z","working_memory":{"agent_id":"research","session_id":"session-248f3bb3-e4dc-43f7-bd6a-528ef6366244","messages":[{"role":"user","content":"What
        is new in fusion?","time":"2027-01-02T14:09:05.316249199Z"},{"role":"assistant","content":"CI
        mock: task acknowledged.","time":"2027-01-02T14:09:06.14760711Z"},{"role":"tool","content":"{
        query is required}","time":"2027-01-02T14:09:06.580618869Z"},{"role":"user","content":"Pay","time":"2027-01-02T14:09:07.390276584Z"}],"tool_calls":[{"tool_name":"knowledge.search","input":"{\"framework\":\"langchain\",\"framework_agent_id\":\"research\",\"framework_node_id\":\"search\"}","output":"{
        query is required}","at":"2027-01-02T14:09:06.580648365Z"}],"last_checkpoint":"cp-f6346fb2-7e3a-4ce7-8eab-99bae14cd5fa","updated_at":"2027-01-02T14:09:08.289875786Z"}},"payload_results":{"a":{"metadata":{"aro_execution_hash":"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11","aro_receipt":"{\"header\":{\"created_at\":\"2027-01-02T14:09:08.247764Z\",\"project\":\"shop\",\"run_id\":\"61bd8c47-2068-40bb-baae-93a1c211b397\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"5eaebc24fd8522a7e5e71f6c45e4a974859adfb160b21d606e7238650db4ca11\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjYsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOTowOC4yNDc3NjRaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiI2MWJkOGM0Ny0yMDY4LTQwYmItYmFhZS05M2ExYzIxMWIzOTciLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiNGQwMGE1Mzk4MjU5ZDE3MTMyOGM5MTliYmJmNzM4YzMiLCJzZXEiOjB9LCJtYXJrcyI6ImoyaWNkRTJHVUV3eWtyU3EvSUdrS3c1djV0T0dGWVRPY2dGZ2NTUFZ4NFNKLzZVU1dnT3BSVjZ1dkNUOWhTS24iLCJwcm9kdWNlciI6ImxhbmdjaGFpbi1hcm8gMS4wLjAiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJzdHJpZGUiOjF9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmxhbmdjaGFpbi1hcm86cnVuOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjVlYWViYzI0ZmQ4NTIyYTdlNWU3MWY2YzQ1ZTRhOTc0ODU5YWRmYjE2MGIyMWQ2MDZlNzIzODY1MGRiNGNhMTEifSwibmFtZSI6IjYxYmQ4YzQ3LTIwNjgtNDBiYi1iYWFlLTkzYTFjMjExYjM5NyJ9XX0=\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"MYcJX61BN5RFiYzZmrAfaUDLhtvlpRmLMw90Fse3LQo6NsPDGeR+LU5XElOIR8drlj4GNdOBEa1tROUEcNA+Cw==\"}]}}}","aro_run_id":"61bd8c47-2068-40bb-baae-93a1c211b397","aro_signer":"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo","node_id":"a","output_node":""},"output":1}},"plan_decision_id":"4436dfd64efa4567"}},"type":"job_waiting"},{"created_at":"2027-01-02T14:09:08.300874067Z","id":"ev-a39bfc38-b996-42c3-ad7c-1bd72147d8c5","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"error":"executor:
        job waiting for signal","goal":"Pay"},"type":"job_failed"},{"created_at":"2027-01-02T14:09:08.339687565Z","id":"ev-57faa4ed-bb6e-4184-90d8-eaf49f27badf","job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e","payload":{"correlation_key":"wait-5e6bdaa8-b1c4-4c29-9042-87add1581afe","node_id":"b","payload":{"approved":true}},"type":"wait_completed"}],"job_id":"job-9b30d40f-99b5-4732-be28-4e228d2f998e"}'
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
      - '15253'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:09 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
- request:
    body: '{"correlation_key":"another","payload":{}}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '42'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/jobs/job-9b30d40f-99b5-4732-be28-4e228d2f998e/signal
  response:
    body:
      string: "{\"error\":\"\u4EFB\u52A1\u672A\u5728\u7B49\u5F85\u72B6\u6001\uFF08Waiting/Parked\uFF09\uFF0C\u65E0\u6CD5
        signal\"}"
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
      - '72'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:09 GMT
      server:
      - hertz
    status:
      code: 400
      message: Bad Request
version: 1
