interactions:
- request:
    body: "{\"message\":\"<Ask> & \L \u8BA2\u5355\"}"
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '32'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8082
      idempotency-key:
      - 72b78596-5b46-411d-80cb-f71eb2300067
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8082/api/agents/support/message
  response:
    body:
      string: '{"agent_id":"support","job_id":"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab","legacy_facade":true,"run_id":"run-a5e52d3f-4020-4c46-a216-58e42f900358","run_status":"created"},"status":"accepted"}'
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
      - Sat, 02 Jan 2027 14:09:10 GMT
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
    body: '{"node_id":"llm.generate-5a75469deb1e337dae61efe1","session_id":"","input":{"prompt":"one"}}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '92'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8082
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8082/api/jobs/job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab/runtime/tools/llm.generate/invoke
  response:
    body:
      string: '{"result":{"_evidence":{"tool_invocation_ids":["f12d40171766c9550016f578086395c27c192e1d1231aab7d592bf73ffda719e"]},"done":true,"error":"","output":"{CI
        mock: task acknowledged. }","state":null}}'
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
      - '195'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:10 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
- request:
    body: '{"node_id":"llm.generate-5a75469deb1e337dae61efe1","session_id":"","input":{"prompt":"one"}}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '92'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8082
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8082/api/jobs/job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab/runtime/tools/llm.generate/invoke
  response:
    body:
      string: '{"result":{"_evidence":{"tool_invocation_ids":["f12d40171766c9550016f578086395c27c192e1d1231aab7d592bf73ffda719e"]},"done":true,"error":"","output":"{CI
        mock: task acknowledged. }","state":null}}'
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
      - '195'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:10 GMT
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
      - 127.0.0.1:8082
      user-agent:
      - python-httpx/0.29.0
    method: GET
    uri: http://127.0.0.1:8082/api/jobs/job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab/events
  response:
    body:
      string: "{\"events\":[{\"created_at\":\"2027-01-02T14:09:10.373121Z\",\"id\":\"1\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"goal\":\"\\u003cAsk\\u003e
        \\u0026 \\u2028 \u8BA2\u5355\",\"agent_id\":\"support\"},\"type\":\"job_created\"},{\"created_at\":\"2027-01-02T14:09:10.378181Z\",\"id\":\"2\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"goal\":\"\\u003cAsk\\u003e
        \\u0026 \\u2028 \u8BA2\u5355\",\"plan_hash\":\"2bcc2160d9015c9debf1f7517ad8e01df4e7e3040b6cfc7413e5fac8d10503b0\",\"task_graph\":{\"edges\":null,\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"message\":\"\\u003cAsk\\u003e
        \\u0026 \\u2028 \u8BA2\u5355\",\"agent_id\":\"support\",\"framework\":\"langchain\"},\"tool_name\":\"external_agent_call\"}]}},\"type\":\"plan_generated\"},{\"created_at\":\"2027-01-02T14:09:10.380371Z\",\"id\":\"3\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"goal\":\"\\u003cAsk\\u003e
        \\u0026 \\u2028 \u8BA2\u5355\",\"plan_hash\":\"2bcc2160d9015c9debf1f7517ad8e01df4e7e3040b6cfc7413e5fac8d10503b0\",\"task_graph_summary\":\"{\\\"nodes\\\":[{\\\"id\\\":\\\"external_agent_call\\\",\\\"type\\\":\\\"tool\\\",\\\"config\\\":{\\\"agent_id\\\":\\\"support\\\",\\\"framework\\\":\\\"langchain\\\",\\\"message\\\":\\\"\\\\u003cAsk\\\\u003e
        \\\\u0026 \\\\u2028 \u8BA2\u5355\\\"},\\\"tool_name\\\":\\\"external_agent_call\\\"}],\\\"edges\\\":null}\"},\"type\":\"decision_snapshot\"},{\"created_at\":\"2027-01-02T14:09:10.408365Z\",\"id\":\"4\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"attempt\":1,\"node_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"worker_id\":\"runtime_bridge\",\"step_index\":4,\"trace_span_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"parent_span_id\":\"plan\"},\"type\":\"node_started\"},{\"created_at\":\"2027-01-02T14:09:10.42293Z\",\"id\":\"5\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"node_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"tool_name\":\"llm.generate\",\"started_at\":\"2027-01-02T14:09:10Z\",\"invocation_id\":\"d4d4d43e-8251-4cf1-bb46-4e7bdddb1272\",\"arguments_hash\":\"275c156ee6b388e5\",\"idempotency_key\":\"f12d40171766c9550016f578086395c27c192e1d1231aab7d592bf73ffda719e\"},\"type\":\"tool_invocation_started\"},{\"created_at\":\"2027-01-02T14:09:10.423727Z\",\"id\":\"6\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"kind\":\"tool\",\"input\":{\"prompt\":\"one\"},\"node_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"command_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"step_index\":6},\"type\":\"command_emitted\"},{\"created_at\":\"2027-01-02T14:09:10.424411Z\",\"id\":\"7\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"input\":{\"prompt\":\"one\"},\"node_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"tool_name\":\"llm.generate\",\"step_index\":7,\"trace_span_id\":\"llm.generate-5a75469deb1e337dae61efe1:tool:llm.generate:7\",\"parent_span_id\":\"llm.generate-5a75469deb1e337dae61efe1\"},\"type\":\"tool_called\"},{\"created_at\":\"2027-01-02T14:09:10.436255Z\",\"id\":\"8\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"result\":{\"done\":true,\"error\":\"\",\"state\":null,\"output\":\"{CI
        mock: task acknowledged. }\"},\"node_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"outcome\":\"success\",\"finished_at\":\"2027-01-02T14:09:10Z\",\"invocation_id\":\"d4d4d43e-8251-4cf1-bb46-4e7bdddb1272\",\"idempotency_key\":\"f12d40171766c9550016f578086395c27c192e1d1231aab7d592bf73ffda719e\"},\"type\":\"tool_invocation_finished\"},{\"created_at\":\"2027-01-02T14:09:10.436854Z\",\"id\":\"9\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"result\":{\"done\":true,\"error\":\"\",\"state\":null,\"output\":\"{CI
        mock: task acknowledged. }\"},\"node_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"step_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"command_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"input_hash\":\"275c156ee6b388e5\",\"step_index\":9},\"type\":\"command_committed\"},{\"created_at\":\"2027-01-02T14:09:10.438526Z\",\"id\":\"10\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"output\":{\"done\":true,\"error\":\"\",\"output\":\"{CI
        mock: task acknowledged. }\"},\"node_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"step_index\":10,\"parent_span_id\":\"llm.generate-5a75469deb1e337dae61efe1\"},\"type\":\"tool_returned\"},{\"created_at\":\"2027-01-02T14:09:10.438997Z\",\"id\":\"11\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"node_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"summary\":\"{CI
        mock: task acknowledged. }\",\"tool_name\":\"llm.generate\",\"idempotent\":false,\"step_index\":11},\"type\":\"tool_result_summarized\"},{\"created_at\":\"2027-01-02T14:09:10.439415Z\",\"id\":\"12\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"state\":\"completed\",\"attempt\":1,\"node_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"step_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"step_index\":12,\"duration_ms\":32,\"result_type\":\"side_effect_committed\",\"trace_span_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"parent_span_id\":\"plan\",\"payload_results\":{\"result\":{\"done\":true,\"error\":\"\",\"state\":null,\"output\":\"{CI
        mock: task acknowledged. }\",\"_evidence\":{\"tool_invocation_ids\":[\"f12d40171766c9550016f578086395c27c192e1d1231aab7d592bf73ffda719e\"]}}}},\"type\":\"node_finished\"},{\"created_at\":\"2027-01-02T14:09:10.459843Z\",\"id\":\"13\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"attempt\":1,\"node_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"worker_id\":\"runtime_bridge\",\"step_index\":13,\"trace_span_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"parent_span_id\":\"plan\"},\"type\":\"node_started\"},{\"created_at\":\"2027-01-02T14:09:10.466807Z\",\"id\":\"14\",\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"payload\":{\"state\":\"completed\",\"attempt\":1,\"node_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"step_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"step_index\":14,\"duration_ms\":7,\"result_type\":\"side_effect_committed\",\"trace_span_id\":\"llm.generate-5a75469deb1e337dae61efe1\",\"parent_span_id\":\"plan\",\"payload_results\":{\"result\":{\"done\":true,\"error\":\"\",\"state\":null,\"output\":\"{CI
        mock: task acknowledged. }\",\"_evidence\":{\"tool_invocation_ids\":[\"f12d40171766c9550016f578086395c27c192e1d1231aab7d592bf73ffda719e\"]}}}},\"type\":\"node_finished\"}],\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\"}"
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
      - '5919'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:10 GMT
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
      content-length:
      - '0'
      host:
      - 127.0.0.1:8082
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8082/api/jobs/job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab/stop
  response:
    body:
      string: "{\"job_id\":\"job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab\",\"message\":\"\u5DF2\u8BF7\u6C42\u53D6\u6D88\uFF0CWorker
        \u5C06\u4E2D\u65AD\u6267\u884C\",\"status\":\"cancelling\"}"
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
      - '128'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:10 GMT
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
      content-length:
      - '0'
      host:
      - 127.0.0.1:8082
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8082/api/jobs/job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab/export
  response:
    body:
      string: !!binary |
        UEsDBBQACAAIAAAAAAAAAAAAAAAAAAAAAAANAAAAbWFuaWZlc3QuanNvbmSSTW4bMQyF9zmFMeuO
        QUqiKPkcXXVjUOJT4yCxC88kKFDk7oXtuL/bb+Z9pB7442Gzmd5wXg6n47TbTGFL06cLezq1/cEv
        6OnU5m6KVCnOA7HOSZBmi1nmTh2AN87Wbjl8/3Y6r/C9rVcfBZ2JZwqfOe2o7pi2qcZYtET58hF5
        w3Hd99Pr8RLhdIXP8K84/6ZXOA7nZd3f/n+05fEyoXgRa9Yc0Jy55SFFxENXdlWkBik5cncnHzFr
        hEkNY6A7D6+47fBs/4mzI2hEoKoaHTlBENmal4GiqpVAsVDIMlxKRbcShE1680rc8/Sx8jOuSizT
        bnOp+/7iZXv0p+VWe0smNLJj9FiGhYpscDNLKuCuyb0Lixg7QovNEyHlnmoKRs5ynfWrtT/EUSA1
        0GhBshUdnYYHrVlaLSHElsEwpTHSIOmcCsFbaNCsoYYe7uIXrOa22vYurrk4W9Q8OiN0Udah1JBq
        G2kYFYTBGntvxrAOj17MjAw5llx5eths3q8NnV+P6+EF+7+v8H6HS3/Ei/3zcXp4/xkAAP//UEsH
        CPHhjlmaAQAAuQIAAFBLAwQUAAgACAAAAAAAAAAAAAAAAAAAAAAADQAAAGV2ZW50cy5uZGpzb27s
        mc2O47gRx+/7FA2d2wsWP4qkb0FOuee0q4FBsoo93rYlQ5Jnd9LwI+SYF8gD5K0C5DECyZLtafdk
        vK2eSQYIGmjLUpGS+P/VB8tPxZqKZQHFffFLHVfDl1/quEjBsvZCLTIrv9CG9SIoNIskEjNTBAyx
        uC+6jzs+jlilhkPHVNwXu/BxU4d+pqeyeKjDpiyWd2VR7oVQ6Q/t43DAd/2HxLtyL4V0d//6x9//
        +de/lcX9XVmEB6661ZqO49r9blc3XVkcivtivMsqdMWykELahYCFkH8GvRR+CeJHZRVI+Kl/jIY/
        rN6H9n2xLIr7Yjxy5EyIIRKzRYSI2ThjSCYLZC3ryMahgkQkKCu0ioPxMmdOBJk8F4cfxjWT89Zs
        twnV6oErbt5q2YYZ+9c8DpQxJQkoyAswyRPHDNkasIEcC6Cs2bISWkRMOVkNik0OyREII1QUx0m7
        0D6uHpqwG2Z9KgumB27742q/2fQWVU3HEz8/lcUkGv/WcVOFzeqoZQqbzTjfxx0fTbq6Hs+lusrr
        h3H+LbdteODf+/KfYaa/lJuw5V/r5vF4bROqh/Q+rKuyONyPz7Gqwpb/w5Mf3h1upM+Bu6JvNnMn
        eiNYD8aaqK1LMfQCA7qA1gRJRiYD0QUTMRAkhcY7j9blqJASGnNJr5pHL3Fat+u6WrVV2LXv6+47
        AHjV7rfb0Hw8zv5UlhO7ZVksfx6+r2n40v97iYOyLO77fwPEk+HA8XRlRLm/Nkx4wnKynsicBpzh
        nCzOfE42k0tMFmVZnhd1POa78ahf2v7ocnXLHvXpWY+sf+E1D+8G+6Oz97a9tx9ujcFOKHvlBbPZ
        PXkBohA6k1OMaCM6601CQYxKQ/AYPXGQngRKMi4HAQROCR111gxJ6rMX6Hle0OOzarvQvBDBQ9fx
        dtf1sMEUJk/xabPZ/jjF/oUJ1mjs+QZWylJgBM4MR357Nrg5jWz2Vbfe8io2a+qjZG/SdrxbrSvi
        33obPVDfhMSrdheq19xzF5oehk+G9855o/5aOIXmuf6zVTvpL4JPLpMQEohSFDpYHdF6gYozB+9s
        iNIaQT6iU8pDYI/GGumsjA7cWX8zT//BndbVhzqFbgiGL6PwWumfZabLkZPww/1WoRsj5rUYPx0t
        Lx5yehDS/Z/ihZMGFjplWMSocaHZRiKKIK0cc2vzsN9y1bWXwdmaBAaZMSrn2Iy3Id7u6o6r9HH1
        yGOkzSBJC7BgEZM3RgjAbKwTDpU3SdoEXjIQSAUhREvGy5itypmCBc+3UielV8+hm43KCToiR9FE
        KUyQLqqclVNJ5GwCY+ZsY84+928JIXidhZBG9lA762UkT2focB50qd5uQ0Ur3q67F2B7XFf0vMBa
        V7t9N9ZXu6Yew1JZ1BWPRdBrEZ0e5hVDP41aeKPGykr7XOTZ0pxEDlpm6VxCjSk4ZC28sKDBYzIs
        BDonk3IGo2JnnMyOhWNiSQDOoVdnke08kQfX75PxtcBfT8wb4s2lZHZOoln2N1temi7t55PPTVPe
        HCe0hqvqZLby5+okgmZWUqPEAFYZY6VDn4Gy9BJAaudYKkM2C2GTzMGR1MaE6HO0lM4MuTdg6CLw
        53W1bt9fA9Vwu99MRNGA0fKua/bcq8FNUzdjIT/lnG6wmPZ/9b4bgSyLpz/+6W5bp8flXV9234X0
        WNW/bvoqkn68O8zEs953qZ7gbPcpcduOO7zxzb52IvyvpjeF0lwXVXNhO2HLlqV3mZL0fQA1GEl7
        awQHFMHmREKYKEhhv1WVzlmykpJ2WgZrVLzIb34etlNK6T9fzHDfC6/HaPn7x83IqUNu+GKV9mkY
        97fi54x+jt9saM6dDYk2Bx2Et9IpUib5TOACJeOiw6zQKSEdGYzeSWeFSOh19hisRxniGT8Q8/gb
        wmbD3b6prtk7w3MLe98YtUlREN8kjypnJF7t8ufqeCIik9VRYABJSUC0htnE4MFhcBwhuYBZCyQh
        BWmPKQTlRc4eWLqccrggYmZ7eySijzpjD2n9l7fb5X3alfoCJTeVaac0NaCXw6blFyCBW1X2/qri
        nq3NuR+vXWLrWameGFAAWjunmYITQVCw2WTAhCicIo/GZLRBoGFGEbW52MvDzIb8oN/naqRTFhnC
        827DHdO4OX6jPs9rs8UzVWV/jvbNscTZDo15NZwcAT434Ns18Ypz5tSdk+2I2Cur+i+1j45Xh3Ud
        HaodY+k3TOq9/Yo/rImrxOMdn9fKazr+pPEW5d27w+G2Xw+08hquSrzZHnLe3TqBAshmY0QSVoIX
        jMoEYOYcExAGJRwikwbjoxHAArXz0pJTEOHC12b+fPA/2TgF9TXRv40A452+amLN1u3cxDJSsxcW
        UwCUIrPVzAKZQYLKBETZWZXYQvSAirXr43hQKSuPkcQFAW/ROv/uo61+Idra/wfb7yLYIjpx3Uqc
        6yDnNhCxtIql8NYqYtRsWEGI5DI7a60XLJQTEk0m4zyn4KSBYFIkLyBhcfjh3wEAAP//UEsHCMOJ
        kHVUBwAAnSEAAFBLAwQUAAgACAAAAAAAAAAAAAAAAAAAAAAADQAAAGxlZGdlci5uZGpzb24sjs2K
        2zAURvd9ivCtrUFXtiRb266676oYgn6uM5nYVrBkSgh59+J0uKsLh/OdJ64JDqk7rmXRK02iixOJ
        EDojOrYhpRRIWYUGXzmc3/xXDiJ6y90gWzFxO4hOcyd8a7SIMjJzCmR8QINr4uWeK6/xcb7xAw4T
        qdRJsmSNiYPWUpKZtO1lb9pBR2UjDYopkWrJ+2CTHlSYbDtNyVsaGA1K5fv/EjSoOc/n1S8Mh3le
        Pi688ubrwfntUs6fvnzCQVkdSRtmE9q+Z/3W+LoXOJQ9Ri4FDTYu+1zh8ByR8sojXN12bkbwtuVt
        hBsxohmR93rf6/t//vx1WnK8uVP15Xby8bbmvzOnC6eP0+tNH0uHa93n+YUGMS/LtVZO33rU68Kl
        +uV+lEplhSQh1W/qnBwcyT94/fgXAAD//1BLBwiCLqtOOgEAAKwBAABQSwMEFAAIAAgAAAAAAAAA
        AAAAAAAAAAAAAAoAAABwcm9vZi5qc29ubFDNbuIwEL7zFCjX3bATO45tJC6rSLuNWkAtopRL5NiT
        xCVNhGMoqOq7V4FK7aG30Xy/+t5G43Hw3BW5NcH0coVacYwl0LBEKsOYYRwqmrBQg0ZEU0SJKoLf
        g851nc9r1deDNDFIOEUCknNqMImRIY1UYUSJgnMuAYEKIAkrDRMStRKERYrpwkiIdHK11LWybX5U
        jTXK49DJuwNeoAZNhe5nrMIW3fDMi/NQRqGv0dl+TCYwgat1b6tW+YPDgdAu//9Jj/N1VuqHjf33
        CkbQ2h5XC7nq8ZZU/f2vF2FIk8HcLE8b2z3tb9bdSZG9SB/7bbOXmdN3i2yrdoKVdh2nafO3ms2+
        otDkyg9RBAgPIQqBrKJ4CnIawfYbzeU7PH/O77H3wej9IwAA//9QSwcIHJfcxisBAACVAQAAUEsD
        BBQACAAIAAAAAAAAAAAAAAAAAAAAAAANAAAAbWV0YWRhdGEuanNvboSLTUoEMRSE93OK0GsjLz+T
        TPfOO7iSgeZ18hx0JGnyg4h4BJdewAN4K8FjSCa9n1UVVd/3vmNseI7L/OSH6dK4Q0t6BMUfSY1c
        70lzVGbPHTgi8oswuAw3zcMThbKZua5rTKUfp4gvbTxWAOXu8vlSiLWQhh2rBHlgfz/fv59f3cgF
        S83NqeEc4mvos0uEhfyMpV0SpOUgOMh7oScYJwG3yiohxUPH6+qv4NqYA9gNT1TS2+xiDY2H3cd/
        AAAA//9QSwcIlam+lsEAAAAOAQAAUEsBAhQAFAAIAAgAAAAAAPHhjlmaAQAAuQIAAA0AAAAAAAAA
        AAAAAAAAAAAAAG1hbmlmZXN0Lmpzb25QSwECFAAUAAgACAAAAAAAw4mQdVQHAACdIQAADQAAAAAA
        AAAAAAAAAADVAQAAZXZlbnRzLm5kanNvblBLAQIUABQACAAIAAAAAACCLqtOOgEAAKwBAAANAAAA
        AAAAAAAAAAAAAGQJAABsZWRnZXIubmRqc29uUEsBAhQAFAAIAAgAAAAAAByX3MYrAQAAlQEAAAoA
        AAAAAAAAAAAAAAAA2QoAAHByb29mLmpzb25QSwECFAAUAAgACAAAAAAAlam+lsEAAAAOAQAADQAA
        AAAAAAAAAAAAAAA8DAAAbWV0YWRhdGEuanNvblBLBQYAAAAABQAFACQBAAA4DQAAAAA=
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
      content-disposition:
      - attachment; filename=job-job-ca7e4903-fe39-45e4-a365-c0ceeedb16ab-forensics-20270102-140910.zip
      content-length:
      - '3698'
      content-type:
      - application/zip
      date:
      - Sat, 02 Jan 2027 14:09:10 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
version: 1
