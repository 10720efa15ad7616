interactions:
- request:
    body: '{"message":"{\"created_at\":\"2027-01-02T14:09:17.433855Z\",\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"b192429b7f169b1ec1c4760d2c9d2b973ec6cee2baa6ca010fe044c3d18184d0\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.434051Z\",\"type\":\"run_started\",\"values\":[[\"ad97372ac3dd37b19db62b0f969afd7a\",{\"input\":\"hello\"}]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.439936Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"e4db30b717fd59faf18cd97bfc40bd77ddd17cd89c12beba80fafa25422ff011\"],\"payload\":{\"output\":{\"$ref\":1},\"span\":1},\"timestamp\":\"2027-01-02T14:09:17.440414Z\",\"type\":\"chain_finished\",\"values\":[[\"1e816188389eea1bf4f3f5d89c3ee944\",\"hello\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:17.440540Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"public_key\":\"-----BEGIN
      PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
      PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNy40MzM4NTVaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMmFiMzI1NmU4ODI4NGNlNDkxNTM0MmEzNmNlMDNiZDUiLCJzZXEiOjB9LCJtYXJrcyI6InhTY1F0ekRmV05JRkdqRmF2enFOdGU1emJJUUhkaWFadjJiaEc1M1MrSGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJiZjY2ZTExYjlkZDJmODc5YzZiMWUxNGZkOWQ5ZmI4NmVkNjhhNzZhNzkzMTYyMzRlOWViMDQ3MDAwMDFlNGJhIn0sIm5hbWUiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"VIsZ/kdTG4OrZD9owOr4H64vLr0kFPCOyHOd/S5BnUC1CMyh217h0Rn6whNQiIgTNpS5rXkLUPnM++VketaABA==\"}]}}"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '2219'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8081
      idempotency-key:
      - bc4b44293dafc00b085df776fb98633e7e8349b6d912d4791ad1417407788d13
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8081/api/agents/aro_ingest/message
  response:
    body:
      string: '{"code":401,"message":"auth header is empty"}'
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
      - '45'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:17 GMT
      deprecation:
      - 'true'
      server:
      - hertz
      warning:
      - '299 - "Deprecated API: migrate to runtime-first endpoints"'
      www-authenticate:
      - JWT realm=rag-api
      x-aetheris-deprecated:
      - 'true'
      x-aetheris-replacement:
      - /api/runs + /api/jobs
    status:
      code: 401
      message: Unauthorized
- request:
    body: '{"username":"operator","password":"test-password"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '50'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8081
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8081/api/login
  response:
    body:
      string: '{"code":200,"expire":"2027-01-02T15:09:17Z","token":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}'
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
      - '291'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:17 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"{\"created_at\":\"2027-01-02T14:09:17.433855Z\",\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"b192429b7f169b1ec1c4760d2c9d2b973ec6cee2baa6ca010fe044c3d18184d0\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.434051Z\",\"type\":\"run_started\",\"values\":[[\"ad97372ac3dd37b19db62b0f969afd7a\",{\"input\":\"hello\"}]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.439936Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"e4db30b717fd59faf18cd97bfc40bd77ddd17cd89c12beba80fafa25422ff011\"],\"payload\":{\"output\":{\"$ref\":1},\"span\":1},\"timestamp\":\"2027-01-02T14:09:17.440414Z\",\"type\":\"chain_finished\",\"values\":[[\"1e816188389eea1bf4f3f5d89c3ee944\",\"hello\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:17.440540Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"public_key\":\"-----BEGIN
      PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
      PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNy40MzM4NTVaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMmFiMzI1NmU4ODI4NGNlNDkxNTM0MmEzNmNlMDNiZDUiLCJzZXEiOjB9LCJtYXJrcyI6InhTY1F0ekRmV05JRkdqRmF2enFOdGU1emJJUUhkaWFadjJiaEc1M1MrSGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJiZjY2ZTExYjlkZDJmODc5YzZiMWUxNGZkOWQ5ZmI4NmVkNjhhNzZhNzkzMTYyMzRlOWViMDQ3MDAwMDFlNGJhIn0sIm5hbWUiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"VIsZ/kdTG4OrZD9owOr4H64vLr0kFPCOyHOd/S5BnUC1CMyh217h0Rn6whNQiIgTNpS5rXkLUPnM++VketaABA==\"}]}}"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '2219'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8081
      idempotency-key:
      - bc4b44293dafc00b085df776fb98633e7e8349b6d912d4791ad1417407788d13
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8081/api/agents/aro_ingest/message
  response:
    body:
      string: '{"agent_id":"aro_ingest","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","legacy_facade":true,"run_id":"run-b55411dc-b568-4761-a4ab-c16cf504fc18","run_status":"created"},"status":"accepted"}'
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
      - Sat, 02 Jan 2027 14:09:17 GMT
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
      - 127.0.0.1:8081
      user-agent:
      - python-httpx/0.29.0
    method: GET
    uri: http://127.0.0.1:8081/api/jobs/job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:17.535227778Z","cursor":"","goal":"{\"created_at\":\"2027-01-02T14:09:17.433855Z\",\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"b192429b7f169b1ec1c4760d2c9d2b973ec6cee2baa6ca010fe044c3d18184d0\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.434051Z\",\"type\":\"run_started\",\"values\":[[\"ad97372ac3dd37b19db62b0f969afd7a\",{\"input\":\"hello\"}]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.439936Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"e4db30b717fd59faf18cd97bfc40bd77ddd17cd89c12beba80fafa25422ff011\"],\"payload\":{\"output\":{\"$ref\":1},\"span\":1},\"timestamp\":\"2027-01-02T14:09:17.440414Z\",\"type\":\"chain_finished\",\"values\":[[\"1e816188389eea1bf4f3f5d89c3ee944\",\"hello\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:17.440540Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNy40MzM4NTVaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMmFiMzI1NmU4ODI4NGNlNDkxNTM0MmEzNmNlMDNiZDUiLCJzZXEiOjB9LCJtYXJrcyI6InhTY1F0ekRmV05JRkdqRmF2enFOdGU1emJJUUhkaWFadjJiaEc1M1MrSGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJiZjY2ZTExYjlkZDJmODc5YzZiMWUxNGZkOWQ5ZmI4NmVkNjhhNzZhNzkzMTYyMzRlOWViMDQ3MDAwMDFlNGJhIn0sIm5hbWUiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"VIsZ/kdTG4OrZD9owOr4H64vLr0kFPCOyHOd/S5BnUC1CMyh217h0Rn6whNQiIgTNpS5rXkLUPnM++VketaABA==\"}]}}","id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:09:17.535227778Z"}'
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
      - '2427'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:17 GMT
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
      - 127.0.0.1:8081
      user-agent:
      - python-httpx/0.29.0
    method: GET
    uri: http://127.0.0.1:8081/api/jobs/job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:17.535227778Z","cursor":"cp-9b50c5aa-8bcc-46a1-a002-89a7fa0e9ff4","goal":"{\"created_at\":\"2027-01-02T14:09:17.433855Z\",\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"b192429b7f169b1ec1c4760d2c9d2b973ec6cee2baa6ca010fe044c3d18184d0\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.434051Z\",\"type\":\"run_started\",\"values\":[[\"ad97372ac3dd37b19db62b0f969afd7a\",{\"input\":\"hello\"}]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.439936Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"e4db30b717fd59faf18cd97bfc40bd77ddd17cd89c12beba80fafa25422ff011\"],\"payload\":{\"output\":{\"$ref\":1},\"span\":1},\"timestamp\":\"2027-01-02T14:09:17.440414Z\",\"type\":\"chain_finished\",\"values\":[[\"1e816188389eea1bf4f3f5d89c3ee944\",\"hello\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:17.440540Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNy40MzM4NTVaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMmFiMzI1NmU4ODI4NGNlNDkxNTM0MmEzNmNlMDNiZDUiLCJzZXEiOjB9LCJtYXJrcyI6InhTY1F0ekRmV05JRkdqRmF2enFOdGU1emJJUUhkaWFadjJiaEc1M1MrSGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJiZjY2ZTExYjlkZDJmODc5YzZiMWUxNGZkOWQ5ZmI4NmVkNjhhNzZhNzkzMTYyMzRlOWViMDQ3MDAwMDFlNGJhIn0sIm5hbWUiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"VIsZ/kdTG4OrZD9owOr4H64vLr0kFPCOyHOd/S5BnUC1CMyh217h0Rn6whNQiIgTNpS5rXkLUPnM++VketaABA==\"}]}}","id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:18.628432296Z"}'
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
      - '2468'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:18 GMT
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
      - 127.0.0.1:8081
      user-agent:
      - python-httpx/0.29.0
    method: GET
    uri: http://127.0.0.1:8081/api/jobs/job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:09:17.541154626Z","id":"ev-5e7e42f6-fcbd-4154-bde0-b2115cd5ba59","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"agent_id":"aro_ingest","goal":"{\"created_at\":\"2027-01-02T14:09:17.433855Z\",\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"b192429b7f169b1ec1c4760d2c9d2b973ec6cee2baa6ca010fe044c3d18184d0\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.434051Z\",\"type\":\"run_started\",\"values\":[[\"ad97372ac3dd37b19db62b0f969afd7a\",{\"input\":\"hello\"}]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.439936Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"e4db30b717fd59faf18cd97bfc40bd77ddd17cd89c12beba80fafa25422ff011\"],\"payload\":{\"output\":{\"$ref\":1},\"span\":1},\"timestamp\":\"2027-01-02T14:09:17.440414Z\",\"type\":\"chain_finished\",\"values\":[[\"1e816188389eea1bf4f3f5d89c3ee944\",\"hello\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:17.440540Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNy40MzM4NTVaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMmFiMzI1NmU4ODI4NGNlNDkxNTM0MmEzNmNlMDNiZDUiLCJzZXEiOjB9LCJtYXJrcyI6InhTY1F0ekRmV05JRkdqRmF2enFOdGU1emJJUUhkaWFadjJiaEc1M1MrSGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJiZjY2ZTExYjlkZDJmODc5YzZiMWUxNGZkOWQ5ZmI4NmVkNjhhNzZhNzkzMTYyMzRlOWViMDQ3MDAwMDFlNGJhIn0sIm5hbWUiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"VIsZ/kdTG4OrZD9owOr4H64vLr0kFPCOyHOd/S5BnUC1CMyh217h0Rn6whNQiIgTNpS5rXkLUPnM++VketaABA==\"}]}}"},"type":"job_created"},{"created_at":"2027-01-02T14:09:17.541435563Z","id":"ev-da269e29-8d92-4fee-8cfe-e78b8b85a8c7","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:17.433855Z\",\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"b192429b7f169b1ec1c4760d2c9d2b973ec6cee2baa6ca010fe044c3d18184d0\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.434051Z\",\"type\":\"run_started\",\"values\":[[\"ad97372ac3dd37b19db62b0f969afd7a\",{\"input\":\"hello\"}]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.439936Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"e4db30b717fd59faf18cd97bfc40bd77ddd17cd89c12beba80fafa25422ff011\"],\"payload\":{\"output\":{\"$ref\":1},\"span\":1},\"timestamp\":\"2027-01-02T14:09:17.440414Z\",\"type\":\"chain_finished\",\"values\":[[\"1e816188389eea1bf4f3f5d89c3ee944\",\"hello\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:17.440540Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNy40MzM4NTVaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMmFiMzI1NmU4ODI4NGNlNDkxNTM0MmEzNmNlMDNiZDUiLCJzZXEiOjB9LCJtYXJrcyI6InhTY1F0ekRmV05JRkdqRmF2enFOdGU1emJJUUhkaWFadjJiaEc1M1MrSGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJiZjY2ZTExYjlkZDJmODc5YzZiMWUxNGZkOWQ5ZmI4NmVkNjhhNzZhNzkzMTYyMzRlOWViMDQ3MDAwMDFlNGJhIn0sIm5hbWUiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"VIsZ/kdTG4OrZD9owOr4H64vLr0kFPCOyHOd/S5BnUC1CMyh217h0Rn6whNQiIgTNpS5rXkLUPnM++VketaABA==\"}]}}","plan_hash":"98f94167cb0509b12fcb8a3b4bb6ddd840f8559d4e24cf3ef60b52bb302e0b65","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:17.433855Z\",\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"b192429b7f169b1ec1c4760d2c9d2b973ec6cee2baa6ca010fe044c3d18184d0\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.434051Z\",\"type\":\"run_started\",\"values\":[[\"ad97372ac3dd37b19db62b0f969afd7a\",{\"input\":\"hello\"}]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.439936Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"e4db30b717fd59faf18cd97bfc40bd77ddd17cd89c12beba80fafa25422ff011\"],\"payload\":{\"output\":{\"$ref\":1},\"span\":1},\"timestamp\":\"2027-01-02T14:09:17.440414Z\",\"type\":\"chain_finished\",\"values\":[[\"1e816188389eea1bf4f3f5d89c3ee944\",\"hello\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:17.440540Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNy40MzM4NTVaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMmFiMzI1NmU4ODI4NGNlNDkxNTM0MmEzNmNlMDNiZDUiLCJzZXEiOjB9LCJtYXJrcyI6InhTY1F0ekRmV05JRkdqRmF2enFOdGU1emJJUUhkaWFadjJiaEc1M1MrSGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJiZjY2ZTExYjlkZDJmODc5YzZiMWUxNGZkOWQ5ZmI4NmVkNjhhNzZhNzkzMTYyMzRlOWViMDQ3MDAwMDFlNGJhIn0sIm5hbWUiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"VIsZ/kdTG4OrZD9owOr4H64vLr0kFPCOyHOd/S5BnUC1CMyh217h0Rn6whNQiIgTNpS5rXkLUPnM++VketaABA==\"}]}}"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:09:17.541753119Z","id":"ev-0ffd6f50-f485-43cf-a04a-17008a565484","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:17.433855Z\",\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"b192429b7f169b1ec1c4760d2c9d2b973ec6cee2baa6ca010fe044c3d18184d0\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.434051Z\",\"type\":\"run_started\",\"values\":[[\"ad97372ac3dd37b19db62b0f969afd7a\",{\"input\":\"hello\"}]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.439936Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"e4db30b717fd59faf18cd97bfc40bd77ddd17cd89c12beba80fafa25422ff011\"],\"payload\":{\"output\":{\"$ref\":1},\"span\":1},\"timestamp\":\"2027-01-02T14:09:17.440414Z\",\"type\":\"chain_finished\",\"values\":[[\"1e816188389eea1bf4f3f5d89c3ee944\",\"hello\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:17.440540Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNy40MzM4NTVaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMmFiMzI1NmU4ODI4NGNlNDkxNTM0MmEzNmNlMDNiZDUiLCJzZXEiOjB9LCJtYXJrcyI6InhTY1F0ekRmV05JRkdqRmF2enFOdGU1emJJUUhkaWFadjJiaEc1M1MrSGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJiZjY2ZTExYjlkZDJmODc5YzZiMWUxNGZkOWQ5ZmI4NmVkNjhhNzZhNzkzMTYyMzRlOWViMDQ3MDAwMDFlNGJhIn0sIm5hbWUiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"VIsZ/kdTG4OrZD9owOr4H64vLr0kFPCOyHOd/S5BnUC1CMyh217h0Rn6whNQiIgTNpS5rXkLUPnM++VketaABA==\"}]}}","plan_hash":"98f94167cb0509b12fcb8a3b4bb6ddd840f8559d4e24cf3ef60b52bb302e0b65","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"aro_ingest\",\"framework\":\"generic\",\"message\":\"{\\\"created_at\\\":\\\"2027-01-02T14:09:17.433855Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"11270fb1-6726-41d3-b1f1-7900953ccae8\\\",\\\"version\\\":\\\"1.0.0\\\"}\\n{\\\"digests\\\":[\\\"b192429b7f169b1ec1c4760d2c9d2b973ec6cee2baa6ca010fe044c3d18184d0\\\"],\\\"payload\\\":{\\\"input\\\":{\\\"$ref\\\":0},\\\"name\\\":\\\"echo\\\"},\\\"timestamp\\\":\\\"2027-01-02T14:09:17.434051Z\\\",\\\"type\\\":\\\"run_started\\\",\\\"values\\\":[[\\\"ad97372ac3dd37b19db62b0..."},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:09:18.58223647Z","id":"ev-586a8ba2-4352-4798-92f7-bacb72144178","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:09:18.58346833Z","id":"ev-1335316f-9aab-4dda-b378-ef29f0a21fc7","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"arguments_hash":"48e64808d7dcdd63","idempotency_key":"37550db30952791e3f26c35cc1d51f99b78c01afbbb04f2cbf427cae7d8f5a8b","invocation_id":"00d41bfb-8057-4c52-9379-eae403c065e8","node_id":"0d80ee16b7b6e03e","started_at":"2027-01-02T14:09:18Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:09:18.584032799Z","id":"ev-a7f455e2-239b-443c-9dd1-06a4678e22fa","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"command_id":"external_agent_call","input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:17.433855Z\",\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"b192429b7f169b1ec1c4760d2c9d2b973ec6cee2baa6ca010fe044c3d18184d0\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.434051Z\",\"type\":\"run_started\",\"values\":[[\"ad97372ac3dd37b19db62b0f969afd7a\",{\"input\":\"hello\"}]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.439936Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"e4db30b717fd59faf18cd97bfc40bd77ddd17cd89c12beba80fafa25422ff011\"],\"payload\":{\"output\":{\"$ref\":1},\"span\":1},\"timestamp\":\"2027-01-02T14:09:17.440414Z\",\"type\":\"chain_finished\",\"values\":[[\"1e816188389eea1bf4f3f5d89c3ee944\",\"hello\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:17.440540Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNy40MzM4NTVaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMmFiMzI1NmU4ODI4NGNlNDkxNTM0MmEzNmNlMDNiZDUiLCJzZXEiOjB9LCJtYXJrcyI6InhTY1F0ekRmV05JRkdqRmF2enFOdGU1emJJUUhkaWFadjJiaEc1M1MrSGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJiZjY2ZTExYjlkZDJmODc5YzZiMWUxNGZkOWQ5ZmI4NmVkNjhhNzZhNzkzMTYyMzRlOWViMDQ3MDAwMDFlNGJhIn0sIm5hbWUiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"VIsZ/kdTG4OrZD9owOr4H64vLr0kFPCOyHOd/S5BnUC1CMyh217h0Rn6whNQiIgTNpS5rXkLUPnM++VketaABA==\"}]}}"},"kind":"tool","node_id":"0d80ee16b7b6e03e","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:09:18.584619169Z","id":"ev-eab4dd50-f282-4194-b196-4e34ab0ee953","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:17.433855Z\",\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"b192429b7f169b1ec1c4760d2c9d2b973ec6cee2baa6ca010fe044c3d18184d0\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.434051Z\",\"type\":\"run_started\",\"values\":[[\"ad97372ac3dd37b19db62b0f969afd7a\",{\"input\":\"hello\"}]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.439936Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"e4db30b717fd59faf18cd97bfc40bd77ddd17cd89c12beba80fafa25422ff011\"],\"payload\":{\"output\":{\"$ref\":1},\"span\":1},\"timestamp\":\"2027-01-02T14:09:17.440414Z\",\"type\":\"chain_finished\",\"values\":[[\"1e816188389eea1bf4f3f5d89c3ee944\",\"hello\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:17.440540Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNy40MzM4NTVaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMmFiMzI1NmU4ODI4NGNlNDkxNTM0MmEzNmNlMDNiZDUiLCJzZXEiOjB9LCJtYXJrcyI6InhTY1F0ekRmV05JRkdqRmF2enFOdGU1emJJUUhkaWFadjJiaEc1M1MrSGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJiZjY2ZTExYjlkZDJmODc5YzZiMWUxNGZkOWQ5ZmI4NmVkNjhhNzZhNzkzMTYyMzRlOWViMDQ3MDAwMDFlNGJhIn0sIm5hbWUiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"VIsZ/kdTG4OrZD9owOr4H64vLr0kFPCOyHOd/S5BnUC1CMyh217h0Rn6whNQiIgTNpS5rXkLUPnM++VketaABA==\"}]}}"},"node_id":"0d80ee16b7b6e03e","parent_span_id":"0d80ee16b7b6e03e","step_index":7,"tool_name":"external_agent_call","trace_span_id":"0d80ee16b7b6e03e:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:09:18.599120492Z","id":"ev-bc59f467-311c-45fb-8980-aee9919d2d31","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"finished_at":"2027-01-02T14:09:18Z","idempotency_key":"37550db30952791e3f26c35cc1d51f99b78c01afbbb04f2cbf427cae7d8f5a8b","invocation_id":"00d41bfb-8057-4c52-9379-eae403c065e8","node_id":"0d80ee16b7b6e03e","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"11270fb1-6726-41d3-b1f1-7900953ccae8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:09:18.606786672Z","id":"ev-582cfb13-218e-4b8a-b020-d216ac6b0e65","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"command_id":"external_agent_call","input_hash":"48e64808d7dcdd63","node_id":"0d80ee16b7b6e03e","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"11270fb1-6726-41d3-b1f1-7900953ccae8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:09:18.60886964Z","id":"ev-9c9bbc26-974d-4e5d-bb43-6f38f3290359","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"node_id":"0d80ee16b7b6e03e","output":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"11270fb1-6726-41d3-b1f1-7900953ccae8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}"},"parent_span_id":"0d80ee16b7b6e03e","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:09:18.611593189Z","id":"ev-8987c50c-6462-481e-b807-dc7b2149f082","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"idempotent":false,"node_id":"0d80ee16b7b6e03e","step_index":11,"summary":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"11270fb1-6726-41d3-b1f1-7900953ccae8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:09:18.612274517Z","id":"ev-8add958b-ae01-42c8-9984-a88339e4c389","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"attempt":1,"duration_ms":28,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["37550db30952791e3f26c35cc1d51f99b78c01afbbb04f2cbf427cae7d8f5a8b"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"11270fb1-6726-41d3-b1f1-7900953ccae8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"0d80ee16b7b6e03e","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:18.615614772Z","id":"ev-a79642fa-ad39-44a4-9e39-6ec0b8280b28","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"command_id":"0d80ee16b7b6e03e","node_id":"external_agent_call","step_id":"0d80ee16b7b6e03e"},"type":"step_committed"},{"created_at":"2027-01-02T14:09:18.616657508Z","id":"ev-62cda3db-e7c7-4f00-83ba-1f7fc1d9d289","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["37550db30952791e3f26c35cc1d51f99b78c01afbbb04f2cbf427cae7d8f5a8b"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"11270fb1-6726-41d3-b1f1-7900953ccae8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:09:18.618094524Z","id":"ev-f0a802cd-2d1a-45ff-b0af-d3525a4cee85","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"duration_ms":28,"evidence":{"tool_invocation_ids":["37550db30952791e3f26c35cc1d51f99b78c01afbbb04f2cbf427cae7d8f5a8b"]},"goal":"{\"created_at\":\"2027-01-02T14:09:17.433855Z\",\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"b192429b7f169b1ec1c4760d2c9d2b973ec6cee2baa6ca010fe044c3d18184d0\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.434051Z\",\"type\":\"run_started\",\"values\":[[\"ad97372ac3dd37b19db62b0f969afd7a\",{\"input\":\"hello\"}]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.439936Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"e4db30b717fd59faf18cd97bfc40bd77ddd17cd89c12beba80fafa25422ff011\"],\"payload\":{\"output\":{\"$ref\":1},\"span\":1},\"timestamp\":\"2027-01-02T14:09:17.440414Z\",\"type\":\"chain_finished\",\"values\":[[\"1e816188389eea1bf4f3f5d89c3ee944\",\"hello\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:17.440540Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNy40MzM4NTVaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMmFiMzI1NmU4ODI4NGNlNDkxNTM0MmEzNmNlMDNiZDUiLCJzZXEiOjB9LCJtYXJrcyI6InhTY1F0ekRmV05JRkdqRmF2enFOdGU1emJJUUhkaWFadjJiaEc1M1MrSGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJiZjY2ZTExYjlkZDJmODc5YzZiMWUxNGZkOWQ5ZmI4NmVkNjhhNzZhNzkzMTYyMzRlOWViMDQ3MDAwMDFlNGJhIn0sIm5hbWUiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"VIsZ/kdTG4OrZD9owOr4H64vLr0kFPCOyHOd/S5BnUC1CMyh217h0Rn6whNQiIgTNpS5rXkLUPnM++VketaABA==\"}]}}","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["37550db30952791e3f26c35cc1d51f99b78c01afbbb04f2cbf427cae7d8f5a8b"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"11270fb1-6726-41d3-b1f1-7900953ccae8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_id":"0d80ee16b7b6e03e","timestamp":"2027-01-02T14:09:18Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:09:18.620032299Z","id":"ev-6d6e7cf2-aad8-482a-b8f9-f00bcd9e568c","job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be","payload":{"answer":"{\"checked\":\"artifact\",\"ok\":true,\"status\":\"verified\",\"errors\":[],\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"run_status\":\"completed\",\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"event_count\":4,\"first_bad_event\":null,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}","goal":"{\"created_at\":\"2027-01-02T14:09:17.433855Z\",\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"b192429b7f169b1ec1c4760d2c9d2b973ec6cee2baa6ca010fe044c3d18184d0\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.434051Z\",\"type\":\"run_started\",\"values\":[[\"ad97372ac3dd37b19db62b0f969afd7a\",{\"input\":\"hello\"}]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:17.439936Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"e4db30b717fd59faf18cd97bfc40bd77ddd17cd89c12beba80fafa25422ff011\"],\"payload\":{\"output\":{\"$ref\":1},\"span\":1},\"timestamp\":\"2027-01-02T14:09:17.440414Z\",\"type\":\"chain_finished\",\"values\":[[\"1e816188389eea1bf4f3f5d89c3ee944\",\"hello\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:17.440540Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNy40MzM4NTVaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMmFiMzI1NmU4ODI4NGNlNDkxNTM0MmEzNmNlMDNiZDUiLCJzZXEiOjB9LCJtYXJrcyI6InhTY1F0ekRmV05JRkdqRmF2enFOdGU1emJJUUhkaWFadjJiaEc1M1MrSGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJiZjY2ZTExYjlkZDJmODc5YzZiMWUxNGZkOWQ5ZmI4NmVkNjhhNzZhNzkzMTYyMzRlOWViMDQ3MDAwMDFlNGJhIn0sIm5hbWUiOiIxMTI3MGZiMS02NzI2LTQxZDMtYjFmMS03OTAwOTUzY2NhZTgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"VIsZ/kdTG4OrZD9owOr4H64vLr0kFPCOyHOd/S5BnUC1CMyh217h0Rn6whNQiIgTNpS5rXkLUPnM++VketaABA==\"}]}}","result":"{\"checked\":\"artifact\",\"ok\":true,\"status\":\"verified\",\"errors\":[],\"project\":\"shop\",\"run_id\":\"11270fb1-6726-41d3-b1f1-7900953ccae8\",\"run_status\":\"completed\",\"execution_hash\":\"bf66e11b9dd2f879c6b1e14fd9d9fb86ed68a76a79316234e9eb04700001e4ba\",\"event_count\":4,\"first_bad_event\":null,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}"},"type":"job_completed"}],"job_id":"job-a31a7315-0d95-4274-9bfe-6ac4ac67a5be"}'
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
      - '28624'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:18 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
version: 1
