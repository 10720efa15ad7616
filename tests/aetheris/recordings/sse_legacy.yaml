interactions:
- request:
    body: '{"message":"words"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '19'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      idempotency-key:
      - 64dff0d5-ace9-4b2d-9ebe-b9dfc0e87180
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/streaming/message
  response:
    body:
      string: '{"agent_id":"streaming","job_id":"job-2a36cb44-ffcf-478f-9554-f07f452a127d","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-2a36cb44-ffcf-478f-9554-f07f452a127d","legacy_facade":true,"run_id":"run-51f5195b-7b05-4d10-a240-001f635f2c4e","run_status":"created"},"status":"accepted"}'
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
      - Sat, 02 Jan 2027 14:08:55 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-2a36cb44-ffcf-478f-9554-f07f452a127d
  response:
    body:
      string: '{"agent_id":"streaming","created_at":"2027-01-02T14:08:55.926042269Z","cursor":"","goal":"words","id":"job-2a36cb44-ffcf-478f-9554-f07f452a127d","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:08:55.926042269Z"}'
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
      - '226'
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
    uri: http://127.0.0.1:8080/api/jobs/job-2a36cb44-ffcf-478f-9554-f07f452a127d
  response:
    body:
      string: '{"agent_id":"streaming","created_at":"2027-01-02T14:08:55.926042269Z","cursor":"cp-8b7699de-6cbd-4af7-a2c1-d060fb75f191","goal":"words","id":"job-2a36cb44-ffcf-478f-9554-f07f452a127d","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:08:56.650805143Z"}'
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
      - '267'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:56 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-2a36cb44-ffcf-478f-9554-f07f452a127d/events
  response:
    body:
      string: "{\"events\":[{\"created_at\":\"2027-01-02T14:08:55.926525145Z\",\"id\":\"ev-1c139bfb-40f5-418d-a6f4-f0b998fbc91c\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"agent_id\":\"streaming\",\"goal\":\"words\"},\"type\":\"job_created\"},{\"created_at\":\"2027-01-02T14:08:55.929454059Z\",\"id\":\"ev-a3654d05-ea75-4ca1-be4c-d1fb8a5938b4\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"goal\":\"words\",\"plan_hash\":\"9f340aadde721fe7470fb08bde36ab39e3f661ce1da1222865bdb5c6ee908567\",\"task_graph\":{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"message\":\"words\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}},\"type\":\"plan_generated\"},{\"created_at\":\"2027-01-02T14:08:55.930639883Z\",\"id\":\"ev-f49fe004-613f-4550-8dbc-45bb5c80fe4d\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"goal\":\"words\",\"plan_hash\":\"9f340aadde721fe7470fb08bde36ab39e3f661ce1da1222865bdb5c6ee908567\",\"task_graph_summary\":\"{\\\"nodes\\\":[{\\\"id\\\":\\\"external_agent_call\\\",\\\"type\\\":\\\"tool\\\",\\\"config\\\":{\\\"agent_id\\\":\\\"streaming\\\",\\\"framework\\\":\\\"generic\\\",\\\"message\\\":\\\"words\\\"},\\\"tool_name\\\":\\\"external_agent_call\\\"}],\\\"edges\\\":null}\"},\"type\":\"decision_snapshot\"},{\"created_at\":\"2027-01-02T14:08:56.569896569Z\",\"id\":\"ev-4a0e38ec-6774-4c41-8aab-0e8803c45e22\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"attempt\":1,\"node_id\":\"external_agent_call\",\"parent_span_id\":\"plan\",\"step_index\":4,\"trace_span_id\":\"external_agent_call\"},\"type\":\"node_started\"},{\"created_at\":\"2027-01-02T14:08:56.573530556Z\",\"id\":\"ev-e9baaecf-1a03-4a3d-86fb-463a6c60351f\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"arguments_hash\":\"476777068be4ba10\",\"idempotency_key\":\"24f9cef915f8e8f225afe067a884d35c5f303030b690fe5d0e704c6774f5f992\",\"invocation_id\":\"916df55a-8669-4e32-b832-56829be7caf6\",\"node_id\":\"9584b4c0ac970fef\",\"started_at\":\"2027-01-02T14:08:56Z\",\"tool_name\":\"external_agent_call\"},\"type\":\"tool_invocation_started\"},{\"created_at\":\"2027-01-02T14:08:56.574719717Z\",\"id\":\"ev-33de6717-7956-4b39-8b4b-a6d9ac9e8be0\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"command_id\":\"external_agent_call\",\"input\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"message\":\"words\"},\"kind\":\"tool\",\"node_id\":\"9584b4c0ac970fef\",\"step_index\":6},\"type\":\"command_emitted\"},{\"created_at\":\"2027-01-02T14:08:56.579990464Z\",\"id\":\"ev-62ce79b3-1e37-4817-9ebd-a79e90cb4d56\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"input\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"message\":\"words\"},\"node_id\":\"9584b4c0ac970fef\",\"parent_span_id\":\"9584b4c0ac970fef\",\"step_index\":7,\"tool_name\":\"external_agent_call\",\"trace_span_id\":\"9584b4c0ac970fef:tool:external_agent_call:7\"},\"type\":\"tool_called\"},{\"created_at\":\"2027-01-02T14:08:56.608385369Z\",\"id\":\"ev-b985ccc7-2ffe-4f5f-9872-016ea96e5c54\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"finished_at\":\"2027-01-02T14:08:56Z\",\"idempotency_key\":\"24f9cef915f8e8f225afe067a884d35c5f303030b690fe5d0e704c6774f5f992\",\"invocation_id\":\"916df55a-8669-4e32-b832-56829be7caf6\",\"node_id\":\"9584b4c0ac970fef\",\"outcome\":\"success\",\"result\":{\"done\":true,\"error\":\"\",\"output\":\"{\\\"answer\\\":\\\"Hello
        world,  \u8BA2\u5355 \u5DF2 \u53D1\u8D27\\\",\\\"final\\\":true,\\\"metadata\\\":{\\\"agent_id\\\":\\\"streaming\\\",\\\"framework\\\":\\\"generic\\\",\\\"idempotency_key\\\":\\\"24f9cef915f8e8f225afe067a884d35c5f303030b690fe5d0e704c6774f5f992\\\",\\\"job_id\\\":\\\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\\\"}}\",\"state\":null}},\"type\":\"tool_invocation_finished\"},{\"created_at\":\"2027-01-02T14:08:56.610028952Z\",\"id\":\"ev-cd9c1ee0-8cdd-4cc1-8840-a831d904d43d\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"command_id\":\"external_agent_call\",\"input_hash\":\"476777068be4ba10\",\"node_id\":\"9584b4c0ac970fef\",\"result\":{\"done\":true,\"error\":\"\",\"output\":\"{\\\"answer\\\":\\\"Hello
        world,  \u8BA2\u5355 \u5DF2 \u53D1\u8D27\\\",\\\"final\\\":true,\\\"metadata\\\":{\\\"agent_id\\\":\\\"streaming\\\",\\\"framework\\\":\\\"generic\\\",\\\"idempotency_key\\\":\\\"24f9cef915f8e8f225afe067a884d35c5f303030b690fe5d0e704c6774f5f992\\\",\\\"job_id\\\":\\\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\\\"}}\",\"state\":null},\"step_id\":\"external_agent_call\",\"step_index\":9},\"type\":\"command_committed\"},{\"created_at\":\"2027-01-02T14:08:56.618971517Z\",\"id\":\"ev-88372df2-fe3e-44b1-87eb-a08a3934daec\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"node_id\":\"9584b4c0ac970fef\",\"output\":{\"done\":true,\"error\":\"\",\"output\":\"{\\\"answer\\\":\\\"Hello
        world,  \u8BA2\u5355 \u5DF2 \u53D1\u8D27\\\",\\\"final\\\":true,\\\"metadata\\\":{\\\"agent_id\\\":\\\"streaming\\\",\\\"framework\\\":\\\"generic\\\",\\\"idempotency_key\\\":\\\"24f9cef915f8e8f225afe067a884d35c5f303030b690fe5d0e704c6774f5f992\\\",\\\"job_id\\\":\\\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\\\"}}\"},\"parent_span_id\":\"9584b4c0ac970fef\",\"step_index\":10},\"type\":\"tool_returned\"},{\"created_at\":\"2027-01-02T14:08:56.620864177Z\",\"id\":\"ev-5d50e4f5-8df5-438b-9097-a635bb767d92\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"idempotent\":false,\"node_id\":\"9584b4c0ac970fef\",\"step_index\":11,\"summary\":\"{\\\"answer\\\":\\\"Hello
        world,  \u8BA2\u5355 \u5DF2 \u53D1\u8D27\\\",\\\"final\\\":true,\\\"metadata\\\":{\\\"agent_id\\\":\\\"streaming\\\",\\\"framework\\\":\\\"generic\\\",\\\"idempotency_key\\\":\\\"24f9cef915f8e8f225afe067a884d35c5f303030b690fe5d0e704c6774f5f992\\\",\\\"...\",\"tool_name\":\"external_agent_call\"},\"type\":\"tool_result_summarized\"},{\"created_at\":\"2027-01-02T14:08:56.627996316Z\",\"id\":\"ev-6e7bc664-92bc-4527-af4f-966518b9fd3f\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"attempt\":1,\"duration_ms\":56,\"node_id\":\"external_agent_call\",\"parent_span_id\":\"plan\",\"payload_results\":{\"external_agent_call\":{\"_evidence\":{\"tool_invocation_ids\":[\"24f9cef915f8e8f225afe067a884d35c5f303030b690fe5d0e704c6774f5f992\"]},\"done\":true,\"error\":\"\",\"output\":\"{\\\"answer\\\":\\\"Hello
        world,  \u8BA2\u5355 \u5DF2 \u53D1\u8D27\\\",\\\"final\\\":true,\\\"metadata\\\":{\\\"agent_id\\\":\\\"streaming\\\",\\\"framework\\\":\\\"generic\\\",\\\"idempotency_key\\\":\\\"24f9cef915f8e8f225afe067a884d35c5f303030b690fe5d0e704c6774f5f992\\\",\\\"job_id\\\":\\\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\\\"}}\",\"state\":null}},\"result_type\":\"side_effect_committed\",\"state\":\"ok\",\"step_id\":\"9584b4c0ac970fef\",\"step_index\":12,\"trace_span_id\":\"external_agent_call\"},\"type\":\"node_finished\"},{\"created_at\":\"2027-01-02T14:08:56.629718287Z\",\"id\":\"ev-e87453b8-6a37-4627-b2bd-9fc0cc48eb56\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"command_id\":\"9584b4c0ac970fef\",\"node_id\":\"external_agent_call\",\"step_id\":\"9584b4c0ac970fef\"},\"type\":\"step_committed\"},{\"created_at\":\"2027-01-02T14:08:56.636306445Z\",\"id\":\"ev-74452d75-8d3f-4643-bcdb-9d90ac5bee8a\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"changed_keys\":[\"external_agent_call\"],\"node_id\":\"external_agent_call\",\"state_after\":{\"external_agent_call\":{\"_evidence\":{\"tool_invocation_ids\":[\"24f9cef915f8e8f225afe067a884d35c5f303030b690fe5d0e704c6774f5f992\"]},\"done\":true,\"error\":\"\",\"output\":\"{\\\"answer\\\":\\\"Hello
        world,  \u8BA2\u5355 \u5DF2 \u53D1\u8D27\\\",\\\"final\\\":true,\\\"metadata\\\":{\\\"agent_id\\\":\\\"streaming\\\",\\\"framework\\\":\\\"generic\\\",\\\"idempotency_key\\\":\\\"24f9cef915f8e8f225afe067a884d35c5f303030b690fe5d0e704c6774f5f992\\\",\\\"job_id\\\":\\\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\\\"}}\",\"state\":null}},\"state_before\":{},\"step_index\":14},\"type\":\"state_checkpointed\"},{\"created_at\":\"2027-01-02T14:08:56.63765265Z\",\"id\":\"ev-eea236fe-0c19-47df-8825-acc4e401388b\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"duration_ms\":56,\"evidence\":{\"tool_invocation_ids\":[\"24f9cef915f8e8f225afe067a884d35c5f303030b690fe5d0e704c6774f5f992\"]},\"goal\":\"words\",\"node_id\":\"external_agent_call\",\"node_type\":\"tool\",\"output_keys\":[\"external_agent_call\"],\"state_after\":{\"external_agent_call\":{\"_evidence\":{\"tool_invocation_ids\":[\"24f9cef915f8e8f225afe067a884d35c5f303030b690fe5d0e704c6774f5f992\"]},\"done\":true,\"error\":\"\",\"output\":\"{\\\"answer\\\":\\\"Hello
        world,  \u8BA2\u5355 \u5DF2 \u53D1\u8D27\\\",\\\"final\\\":true,\\\"metadata\\\":{\\\"agent_id\\\":\\\"streaming\\\",\\\"framework\\\":\\\"generic\\\",\\\"idempotency_key\\\":\\\"24f9cef915f8e8f225afe067a884d35c5f303030b690fe5d0e704c6774f5f992\\\",\\\"job_id\\\":\\\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\\\"}}\",\"state\":null}},\"state_before\":{},\"step_id\":\"9584b4c0ac970fef\",\"timestamp\":\"2027-01-02T14:08:56Z\",\"tool_name\":\"external_agent_call\"},\"type\":\"reasoning_snapshot\"},{\"created_at\":\"2027-01-02T14:08:56.645877348Z\",\"id\":\"ev-222974d0-4402-4b87-9fd5-72b4d5ee92e0\",\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\",\"payload\":{\"answer\":\"Hello
        world,  \u8BA2\u5355 \u5DF2 \u53D1\u8D27\",\"goal\":\"words\",\"result\":\"Hello
        world,  \u8BA2\u5355 \u5DF2 \u53D1\u8D27\"},\"type\":\"job_completed\"}],\"job_id\":\"job-2a36cb44-ffcf-478f-9554-f07f452a127d\"}"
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
      - '8524'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:56 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"long"}'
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
      - f3bd8c4d-7374-480e-9794-458e616c7c6a
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/streaming/message
  response:
    body:
      string: '{"agent_id":"streaming","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","legacy_facade":true,"run_id":"run-a2247bf3-ec04-4003-b76e-0ab5f8629e6e","run_status":"created"},"status":"accepted"}'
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
      - Sat, 02 Jan 2027 14:08:56 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-b8cbc978-62c3-46f7-8567-909fc3dc9444
  response:
    body:
      string: '{"agent_id":"streaming","created_at":"2027-01-02T14:08:56.721473486Z","cursor":"","goal":"long","id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:08:56.721473486Z"}'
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
      - '225'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:56 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-b8cbc978-62c3-46f7-8567-909fc3dc9444
  response:
    body:
      string: '{"agent_id":"streaming","created_at":"2027-01-02T14:08:56.721473486Z","cursor":"cp-b198e5c5-14c5-48ff-a584-97cce6604b39","goal":"long","id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:08:57.647684829Z"}'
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
      - '266'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:57 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-b8cbc978-62c3-46f7-8567-909fc3dc9444/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:08:56.721860993Z","id":"ev-0cc3bf2b-047f-4a01-b8b4-97678e8eb49a","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"agent_id":"streaming","goal":"long"},"type":"job_created"},{"created_at":"2027-01-02T14:08:56.725316395Z","id":"ev-95a3ed35-5c41-4538-b5e0-c4a611be94b5","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"goal":"long","plan_hash":"8640b83f4940206c72c9ff9be0aaf7c87add52da4e4d675640a6e63198375b1a","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"streaming","framework":"generic","message":"long"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:08:56.726687537Z","id":"ev-35901bb6-6524-4725-a43f-9696cf228a90","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"goal":"long","plan_hash":"8640b83f4940206c72c9ff9be0aaf7c87add52da4e4d675640a6e63198375b1a","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"message\":\"long\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}"},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:08:57.572060638Z","id":"ev-fc50e8f5-f68f-4d30-9143-51eddfc946cb","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:08:57.58134786Z","id":"ev-46748c95-a602-4e34-ba06-2198d7385134","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"arguments_hash":"b7343f10fe248300","idempotency_key":"a978479893c5d995c1a3594c9332a9a41e5ea3328c4a13a083b8a3447ca892a5","invocation_id":"45999f4f-74d9-4e88-a69b-b1654ee35f18","node_id":"adf458818928a520","started_at":"2027-01-02T14:08:57Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:08:57.583257292Z","id":"ev-02ba124c-4afd-4581-aa26-08bf133cb60a","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"command_id":"external_agent_call","input":{"agent_id":"streaming","framework":"generic","message":"long"},"kind":"tool","node_id":"adf458818928a520","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:08:57.587107785Z","id":"ev-bf044530-623f-4253-8d23-3196a8f7951e","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"input":{"agent_id":"streaming","framework":"generic","message":"long"},"node_id":"adf458818928a520","parent_span_id":"adf458818928a520","step_index":7,"tool_name":"external_agent_call","trace_span_id":"adf458818928a520:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:08:57.607562205Z","id":"ev-2b67f0eb-c9da-440b-85ab-6d0507f69dbf","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"finished_at":"2027-01-02T14:08:57Z","idempotency_key":"a978479893c5d995c1a3594c9332a9a41e5ea3328c4a13a083b8a3447ca892a5","invocation_id":"45999f4f-74d9-4e88-a69b-b1654ee35f18","node_id":"adf458818928a520","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words end\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a978479893c5d995c1a3594c9332a9a41e5ea3328c4a13a083b8a3447ca892a5\",\"job_id\":\"job-b8cbc978-62c3-46f7-8567-909fc3dc9444\"}}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:08:57.610862585Z","id":"ev-5ff6f007-d910-446a-9cd3-21fd00878619","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"command_id":"external_agent_call","input_hash":"b7343f10fe248300","node_id":"adf458818928a520","result":{"done":true,"error":"","output":"{\"answer\":\"many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words end\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a978479893c5d995c1a3594c9332a9a41e5ea3328c4a13a083b8a3447ca892a5\",\"job_id\":\"job-b8cbc978-62c3-46f7-8567-909fc3dc9444\"}}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:08:57.620173832Z","id":"ev-d45ee4f9-b3f5-42a6-beb8-fa7fe541b683","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"node_id":"adf458818928a520","output":{"done":true,"error":"","output":"{\"answer\":\"many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words end\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a978479893c5d995c1a3594c9332a9a41e5ea3328c4a13a083b8a3447ca892a5\",\"job_id\":\"job-b8cbc978-62c3-46f7-8567-909fc3dc9444\"}}"},"parent_span_id":"adf458818928a520","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:08:57.62200673Z","id":"ev-b5163d37-bba7-44f3-a8b2-951d1a0d6d95","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"idempotent":false,"node_id":"adf458818928a520","step_index":11,"summary":"{\"answer\":\"many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words ma...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:08:57.623641878Z","id":"ev-b3b900a5-f0e2-4550-bc00-5c8bbbe648b3","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"attempt":1,"duration_ms":46,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["a978479893c5d995c1a3594c9332a9a41e5ea3328c4a13a083b8a3447ca892a5"]},"done":true,"error":"","output":"{\"answer\":\"many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words end\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a978479893c5d995c1a3594c9332a9a41e5ea3328c4a13a083b8a3447ca892a5\",\"job_id\":\"job-b8cbc978-62c3-46f7-8567-909fc3dc9444\"}}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"adf458818928a520","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:08:57.628677574Z","id":"ev-0cb24b32-7e1c-45a9-bee3-bef3040718a4","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"command_id":"adf458818928a520","node_id":"external_agent_call","step_id":"adf458818928a520"},"type":"step_committed"},{"created_at":"2027-01-02T14:08:57.631050485Z","id":"ev-41f54dd3-0d19-4502-b74a-f83fe60e24c6","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["a978479893c5d995c1a3594c9332a9a41e5ea3328c4a13a083b8a3447ca892a5"]},"done":true,"error":"","output":"{\"answer\":\"many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words end\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a978479893c5d995c1a3594c9332a9a41e5ea3328c4a13a083b8a3447ca892a5\",\"job_id\":\"job-b8cbc978-62c3-46f7-8567-909fc3dc9444\"}}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:08:57.635927363Z","id":"ev-72931328-089d-4f67-b963-a03cab911899","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"duration_ms":46,"evidence":{"tool_invocation_ids":["a978479893c5d995c1a3594c9332a9a41e5ea3328c4a13a083b8a3447ca892a5"]},"goal":"long","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["a978479893c5d995c1a3594c9332a9a41e5ea3328c4a13a083b8a3447ca892a5"]},"done":true,"error":"","output":"{\"answer\":\"many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words end\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a978479893c5d995c1a3594c9332a9a41e5ea3328c4a13a083b8a3447ca892a5\",\"job_id\":\"job-b8cbc978-62c3-46f7-8567-909fc3dc9444\"}}","state":null}},"state_before":{},"step_id":"adf458818928a520","timestamp":"2027-01-02T14:08:57Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:08:57.64021123Z","id":"ev-e19b8f0e-6a30-4113-9a5c-55b1d1530ae0","job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444","payload":{"answer":"many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words many words many words many words many words many words many
        words many words end","goal":"long","result":"many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words many words
        many words many words many words many words many words many words end"},"type":"job_completed"}],"job_id":"job-b8cbc978-62c3-46f7-8567-909fc3dc9444"}'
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
      - '78671'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:57 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"lines"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '19'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      idempotency-key:
      - 65b573fc-6dce-4d41-aef9-3843b1e61a14
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/streaming/message
  response:
    body:
      string: '{"agent_id":"streaming","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","legacy_facade":true,"run_id":"run-33aacdc8-1316-4e05-8629-83ac00120ed3","run_status":"created"},"status":"accepted"}'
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
      - Sat, 02 Jan 2027 14:08:57 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-990b332b-4504-4e6d-9ce3-e13da816f7bf
  response:
    body:
      string: '{"agent_id":"streaming","created_at":"2027-01-02T14:08:57.903598998Z","cursor":"","goal":"lines","id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:08:57.903598998Z"}'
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
      - '226'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:57 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-990b332b-4504-4e6d-9ce3-e13da816f7bf
  response:
    body:
      string: '{"agent_id":"streaming","created_at":"2027-01-02T14:08:57.903598998Z","cursor":"cp-3873ee9d-eb2d-446c-a9df-f4f4c92df111","goal":"lines","id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:08:58.625512646Z"}'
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
      - '267'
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
    uri: http://127.0.0.1:8080/api/jobs/job-990b332b-4504-4e6d-9ce3-e13da816f7bf/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:08:57.904049233Z","id":"ev-c29bbf5c-7489-48c8-9332-fe23c07a2786","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"agent_id":"streaming","goal":"lines"},"type":"job_created"},{"created_at":"2027-01-02T14:08:57.912469538Z","id":"ev-aab655e5-1f0c-4b0a-be1a-926dcf6f4a87","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"goal":"lines","plan_hash":"d8e127c3996e26aa8830e014a6f003ebf44e3512b146d3a680ce8c3f274ec84c","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"streaming","framework":"generic","message":"lines"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:08:57.914947887Z","id":"ev-15256b22-cc66-4b0b-ba64-ff2b51c87674","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"goal":"lines","plan_hash":"d8e127c3996e26aa8830e014a6f003ebf44e3512b146d3a680ce8c3f274ec84c","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"message\":\"lines\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}"},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:08:58.574542333Z","id":"ev-b3ec3aea-54b6-405a-b76e-6b8d80517adb","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:08:58.577810394Z","id":"ev-5b265cdb-f78f-4308-ae16-cb5bfefc8330","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"arguments_hash":"771cb0e2766d595a","idempotency_key":"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3","invocation_id":"7b3b8dee-0089-4f88-875a-cae27f998579","node_id":"1295f961b1c58e0b","started_at":"2027-01-02T14:08:58Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:08:58.580147869Z","id":"ev-16b1185c-8d9a-46ed-b84c-8d621a67d124","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"command_id":"external_agent_call","input":{"agent_id":"streaming","framework":"generic","message":"lines"},"kind":"tool","node_id":"1295f961b1c58e0b","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:08:58.582366521Z","id":"ev-d6b62dd3-ac1e-4d75-844b-7df64c525d9a","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"input":{"agent_id":"streaming","framework":"generic","message":"lines"},"node_id":"1295f961b1c58e0b","parent_span_id":"1295f961b1c58e0b","step_index":7,"tool_name":"external_agent_call","trace_span_id":"1295f961b1c58e0b:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:08:58.596793794Z","id":"ev-35cbd4df-a38d-42c2-8bb3-830084c0b273","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"finished_at":"2027-01-02T14:08:58Z","idempotency_key":"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3","invocation_id":"7b3b8dee-0089-4f88-875a-cae27f998579","node_id":"1295f961b1c58e0b","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3\",\"job_id\":\"job-990b332b-4504-4e6d-9ce3-e13da816f7bf\"}}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:08:58.599719162Z","id":"ev-6f8fd1f3-48bb-4220-ab34-be32432b8131","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"command_id":"external_agent_call","input_hash":"771cb0e2766d595a","node_id":"1295f961b1c58e0b","result":{"done":true,"error":"","output":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3\",\"job_id\":\"job-990b332b-4504-4e6d-9ce3-e13da816f7bf\"}}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:08:58.603984132Z","id":"ev-7103557c-d1c2-45fd-a2e2-79079273801c","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"node_id":"1295f961b1c58e0b","output":{"done":true,"error":"","output":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3\",\"job_id\":\"job-990b332b-4504-4e6d-9ce3-e13da816f7bf\"}}"},"parent_span_id":"1295f961b1c58e0b","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:08:58.606257166Z","id":"ev-12d631d1-7be0-4f6a-aa37-30a1cd747975","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"idempotent":false,"node_id":"1295f961b1c58e0b","step_index":11,"summary":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3b...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:08:58.608672196Z","id":"ev-f2db1bdc-356d-4f5a-972f-7420b016bf5e","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"attempt":1,"duration_ms":31,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3"]},"done":true,"error":"","output":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3\",\"job_id\":\"job-990b332b-4504-4e6d-9ce3-e13da816f7bf\"}}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"1295f961b1c58e0b","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:08:58.610877583Z","id":"ev-3bb84287-9881-4cb9-84be-440bc0a2d3d7","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"command_id":"1295f961b1c58e0b","node_id":"external_agent_call","step_id":"1295f961b1c58e0b"},"type":"step_committed"},{"created_at":"2027-01-02T14:08:58.613394234Z","id":"ev-bc18436d-a156-48ba-9ae0-ad737f87395a","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3"]},"done":true,"error":"","output":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3\",\"job_id\":\"job-990b332b-4504-4e6d-9ce3-e13da816f7bf\"}}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:08:58.617726942Z","id":"ev-e418369a-5337-4d77-aeca-df1005709ea4","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"duration_ms":31,"evidence":{"tool_invocation_ids":["a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3"]},"goal":"lines","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3"]},"done":true,"error":"","output":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3\",\"job_id\":\"job-990b332b-4504-4e6d-9ce3-e13da816f7bf\"}}","state":null}},"state_before":{},"step_id":"1295f961b1c58e0b","timestamp":"2027-01-02T14:08:58Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:08:58.621188265Z","id":"ev-35e26dc2-4f60-4b9a-b328-bf381443a5f3","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"answer":"aro+json:\"
        Dear customer,\\n\\n[DONE]\\r\\n\"","goal":"lines","result":"aro+json:\" Dear
        customer,\\n\\n[DONE]\\r\\n\""},"type":"job_completed"}],"job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf"}'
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
      - '8727'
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
    uri: http://127.0.0.1:8080/api/jobs/job-990b332b-4504-4e6d-9ce3-e13da816f7bf/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:08:57.904049233Z","id":"ev-c29bbf5c-7489-48c8-9332-fe23c07a2786","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"agent_id":"streaming","goal":"lines"},"type":"job_created"},{"created_at":"2027-01-02T14:08:57.912469538Z","id":"ev-aab655e5-1f0c-4b0a-be1a-926dcf6f4a87","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"goal":"lines","plan_hash":"d8e127c3996e26aa8830e014a6f003ebf44e3512b146d3a680ce8c3f274ec84c","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"streaming","framework":"generic","message":"lines"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:08:57.914947887Z","id":"ev-15256b22-cc66-4b0b-ba64-ff2b51c87674","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"goal":"lines","plan_hash":"d8e127c3996e26aa8830e014a6f003ebf44e3512b146d3a680ce8c3f274ec84c","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"message\":\"lines\"},\"tool_name\":\"external_agent_call\"}],\"edges\":null}"},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:08:58.574542333Z","id":"ev-b3ec3aea-54b6-405a-b76e-6b8d80517adb","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:08:58.577810394Z","id":"ev-5b265cdb-f78f-4308-ae16-cb5bfefc8330","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"arguments_hash":"771cb0e2766d595a","idempotency_key":"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3","invocation_id":"7b3b8dee-0089-4f88-875a-cae27f998579","node_id":"1295f961b1c58e0b","started_at":"2027-01-02T14:08:58Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:08:58.580147869Z","id":"ev-16b1185c-8d9a-46ed-b84c-8d621a67d124","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"command_id":"external_agent_call","input":{"agent_id":"streaming","framework":"generic","message":"lines"},"kind":"tool","node_id":"1295f961b1c58e0b","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:08:58.582366521Z","id":"ev-d6b62dd3-ac1e-4d75-844b-7df64c525d9a","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"input":{"agent_id":"streaming","framework":"generic","message":"lines"},"node_id":"1295f961b1c58e0b","parent_span_id":"1295f961b1c58e0b","step_index":7,"tool_name":"external_agent_call","trace_span_id":"1295f961b1c58e0b:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:08:58.596793794Z","id":"ev-35cbd4df-a38d-42c2-8bb3-830084c0b273","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"finished_at":"2027-01-02T14:08:58Z","idempotency_key":"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3","invocation_id":"7b3b8dee-0089-4f88-875a-cae27f998579","node_id":"1295f961b1c58e0b","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3\",\"job_id\":\"job-990b332b-4504-4e6d-9ce3-e13da816f7bf\"}}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:08:58.599719162Z","id":"ev-6f8fd1f3-48bb-4220-ab34-be32432b8131","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"command_id":"external_agent_call","input_hash":"771cb0e2766d595a","node_id":"1295f961b1c58e0b","result":{"done":true,"error":"","output":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3\",\"job_id\":\"job-990b332b-4504-4e6d-9ce3-e13da816f7bf\"}}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:08:58.603984132Z","id":"ev-7103557c-d1c2-45fd-a2e2-79079273801c","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"node_id":"1295f961b1c58e0b","output":{"done":true,"error":"","output":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3\",\"job_id\":\"job-990b332b-4504-4e6d-9ce3-e13da816f7bf\"}}"},"parent_span_id":"1295f961b1c58e0b","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:08:58.606257166Z","id":"ev-12d631d1-7be0-4f6a-aa37-30a1cd747975","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"idempotent":false,"node_id":"1295f961b1c58e0b","step_index":11,"summary":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3b...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:08:58.608672196Z","id":"ev-f2db1bdc-356d-4f5a-972f-7420b016bf5e","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"attempt":1,"duration_ms":31,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3"]},"done":true,"error":"","output":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3\",\"job_id\":\"job-990b332b-4504-4e6d-9ce3-e13da816f7bf\"}}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"1295f961b1c58e0b","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:08:58.610877583Z","id":"ev-3bb84287-9881-4cb9-84be-440bc0a2d3d7","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"command_id":"1295f961b1c58e0b","node_id":"external_agent_call","step_id":"1295f961b1c58e0b"},"type":"step_committed"},{"created_at":"2027-01-02T14:08:58.613394234Z","id":"ev-bc18436d-a156-48ba-9ae0-ad737f87395a","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3"]},"done":true,"error":"","output":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3\",\"job_id\":\"job-990b332b-4504-4e6d-9ce3-e13da816f7bf\"}}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:08:58.617726942Z","id":"ev-e418369a-5337-4d77-aeca-df1005709ea4","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"duration_ms":31,"evidence":{"tool_invocation_ids":["a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3"]},"goal":"lines","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3"]},"done":true,"error":"","output":"{\"answer\":\"aro+json:\\\"
        Dear customer,\\\\n\\\\n[DONE]\\\\r\\\\n\\\"\",\"final\":true,\"metadata\":{\"agent_id\":\"streaming\",\"framework\":\"generic\",\"idempotency_key\":\"a648dc248982ff916dac14ac0a8c4ef95858e71544a564dbbe3bdd8c34c300e3\",\"job_id\":\"job-990b332b-4504-4e6d-9ce3-e13da816f7bf\"}}","state":null}},"state_before":{},"step_id":"1295f961b1c58e0b","timestamp":"2027-01-02T14:08:58Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:08:58.621188265Z","id":"ev-35e26dc2-4f60-4b9a-b328-bf381443a5f3","job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf","payload":{"answer":"aro+json:\"
        Dear customer,\\n\\n[DONE]\\r\\n\"","goal":"lines","result":"aro+json:\" Dear
        customer,\\n\\n[DONE]\\r\\n\""},"type":"job_completed"}],"job_id":"job-990b332b-4504-4e6d-9ce3-e13da816f7bf"}'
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
      - '8727'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:08:58 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
version: 1
