interactions:
- request:
    body: '{"message":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
      600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
      600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
      PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
      PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '2379'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      idempotency-key:
      - 2c6d9081564e3188fd28110894ce308b5707637f2a16f55dc6d1afa7fb47a403
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/aro_ingest/message
  response:
    body:
      string: '{"agent_id":"aro_ingest","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","legacy_facade":true,"run_id":"run-9573a373-a916-46b9-9dec-86693ca6a51a","run_status":"created"},"status":"accepted"}'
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
      - Sat, 02 Jan 2027 14:09:14 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-500399ae-873e-4c39-8819-1aaf1c0bc030
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:15.397320094Z","cursor":"","goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:09:15.397320094Z"}'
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
      - '2587'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:14 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-500399ae-873e-4c39-8819-1aaf1c0bc030
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:15.397320094Z","cursor":"","goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","retry_count":0,"status":"running","updated_at":"2027-01-02T14:09:15.756430314Z"}'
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
      - '2587'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:15 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-500399ae-873e-4c39-8819-1aaf1c0bc030
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:15.397320094Z","cursor":"","goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","retry_count":0,"status":"failed","updated_at":"2027-01-02T14:09:15.840452187Z"}'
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
      - '2586'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:15 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-500399ae-873e-4c39-8819-1aaf1c0bc030/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:09:15.397985281Z","id":"ev-d4e0cf53-9237-4f69-9aa8-7f9fd8d0559d","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"agent_id":"aro_ingest","goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"},"type":"job_created"},{"created_at":"2027-01-02T14:09:15.404038396Z","id":"ev-58d56751-1f93-4539-a20a-d50bae6dcda5","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","plan_hash":"de298733b8132a19dd73b4c682653db6ecaf45a0d825bde2171e2487d24b2461","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:09:15.412088607Z","id":"ev-7ba2fbdc-1bb5-4aaf-9b26-b92f75cbb77b","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","plan_hash":"de298733b8132a19dd73b4c682653db6ecaf45a0d825bde2171e2487d24b2461","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"aro_ingest\",\"framework\":\"generic\",\"message\":\"{\\\"created_at\\\":\\\"2027-01-02T14:09:15.379681Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\\\",\\\"version\\\":\\\"1.0.0\\\"}\\n{\\\"digests\\\":[\\\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\\\",\\\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\\\"],\\\"payload\\\":{\\\"input\\\":{\\\"$ref\\\":0},\\\"name\\\":\\\"echo\\\",\\\"run_key\\\":{\\\"$ref\\\":1}},\\\"timestamp\\\":\\..."},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:09:15.759710337Z","id":"ev-aa77bfd3-615d-4e04-8363-4d80fd9b053d","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:09:15.771590783Z","id":"ev-2beea066-d33d-4955-973c-a46c1ebb3409","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"arguments_hash":"fddc7c72ccc93606","idempotency_key":"6f23ce792aa183e89663e4101e24ae22abcb8304e0edbe641176ac7e67e3fe52","invocation_id":"aaf9e2d5-e50d-4716-935f-30288fc0c459","node_id":"ba35d973ec0b788f","started_at":"2027-01-02T14:09:15Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:09:15.784520838Z","id":"ev-8cdf01f5-5512-4e61-bf9d-4a2becaefc04","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"command_id":"external_agent_call","input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"},"kind":"tool","node_id":"ba35d973ec0b788f","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:09:15.792995395Z","id":"ev-c6b54614-b3f8-4ab1-83a1-e3e41ca10790","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"},"node_id":"ba35d973ec0b788f","parent_span_id":"ba35d973ec0b788f","step_index":7,"tool_name":"external_agent_call","trace_span_id":"ba35d973ec0b788f:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:09:15.799963426Z","id":"ev-028cf596-1512-4882-a2ab-189b5ac9a4fe","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"error":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused","finished_at":"2027-01-02T14:09:15Z","idempotency_key":"6f23ce792aa183e89663e4101e24ae22abcb8304e0edbe641176ac7e67e3fe52","invocation_id":"aaf9e2d5-e50d-4716-935f-30288fc0c459","node_id":"ba35d973ec0b788f","outcome":"failure"},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:09:15.808854484Z","id":"ev-7c7d1b6f-960b-4a02-be6b-e81372eac1bc","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"node_id":"ba35d973ec0b788f","output":{"error":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused"},"parent_span_id":"ba35d973ec0b788f","step_index":9},"type":"tool_returned"},{"created_at":"2027-01-02T14:09:15.814937245Z","id":"ev-e896378d-d9e4-41e0-954c-aad1ef934c2c","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"error":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused","idempotent":false,"node_id":"ba35d973ec0b788f","step_index":10,"summary":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:09:15.822504981Z","id":"ev-8958e56d-1ada-4972-9db7-f9e8dbd32335","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"attempt":1,"duration_ms":52,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{},"reason":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused","result_type":"permanent_failure","state":"permanent_failure","step_id":"ba35d973ec0b788f","step_index":11,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:15.829235356Z","id":"ev-d0331bb7-cfcd-4135-be5a-11956e690cfd","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"error":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused","node_id":"external_agent_call","reason":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused","result_type":"permanent_failure"},"type":"job_failed"}],"job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030"}'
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
      - '19967'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:15 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
      600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
      600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
      PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
      PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '2379'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      idempotency-key:
      - 2c6d9081564e3188fd28110894ce308b5707637f2a16f55dc6d1afa7fb47a403
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/aro_ingest/message
  response:
    body:
      string: '{"agent_id":"aro_ingest","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","legacy_facade":true,"run_status":"best_effort"},"status":"accepted"}'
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
      - '248'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:15 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-500399ae-873e-4c39-8819-1aaf1c0bc030
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:15.397320094Z","cursor":"","goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","retry_count":0,"status":"failed","updated_at":"2027-01-02T14:09:15.840452187Z"}'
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
      - '2586'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:15 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-500399ae-873e-4c39-8819-1aaf1c0bc030/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:09:15.397985281Z","id":"ev-d4e0cf53-9237-4f69-9aa8-7f9fd8d0559d","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"agent_id":"aro_ingest","goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"},"type":"job_created"},{"created_at":"2027-01-02T14:09:15.404038396Z","id":"ev-58d56751-1f93-4539-a20a-d50bae6dcda5","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","plan_hash":"de298733b8132a19dd73b4c682653db6ecaf45a0d825bde2171e2487d24b2461","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:09:15.412088607Z","id":"ev-7ba2fbdc-1bb5-4aaf-9b26-b92f75cbb77b","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","plan_hash":"de298733b8132a19dd73b4c682653db6ecaf45a0d825bde2171e2487d24b2461","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"aro_ingest\",\"framework\":\"generic\",\"message\":\"{\\\"created_at\\\":\\\"2027-01-02T14:09:15.379681Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\\\",\\\"version\\\":\\\"1.0.0\\\"}\\n{\\\"digests\\\":[\\\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\\\",\\\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\\\"],\\\"payload\\\":{\\\"input\\\":{\\\"$ref\\\":0},\\\"name\\\":\\\"echo\\\",\\\"run_key\\\":{\\\"$ref\\\":1}},\\\"timestamp\\\":\\..."},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:09:15.759710337Z","id":"ev-aa77bfd3-615d-4e04-8363-4d80fd9b053d","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:09:15.771590783Z","id":"ev-2beea066-d33d-4955-973c-a46c1ebb3409","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"arguments_hash":"fddc7c72ccc93606","idempotency_key":"6f23ce792aa183e89663e4101e24ae22abcb8304e0edbe641176ac7e67e3fe52","invocation_id":"aaf9e2d5-e50d-4716-935f-30288fc0c459","node_id":"ba35d973ec0b788f","started_at":"2027-01-02T14:09:15Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:09:15.784520838Z","id":"ev-8cdf01f5-5512-4e61-bf9d-4a2becaefc04","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"command_id":"external_agent_call","input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"},"kind":"tool","node_id":"ba35d973ec0b788f","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:09:15.792995395Z","id":"ev-c6b54614-b3f8-4ab1-83a1-e3e41ca10790","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"},"node_id":"ba35d973ec0b788f","parent_span_id":"ba35d973ec0b788f","step_index":7,"tool_name":"external_agent_call","trace_span_id":"ba35d973ec0b788f:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:09:15.799963426Z","id":"ev-028cf596-1512-4882-a2ab-189b5ac9a4fe","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"error":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused","finished_at":"2027-01-02T14:09:15Z","idempotency_key":"6f23ce792aa183e89663e4101e24ae22abcb8304e0edbe641176ac7e67e3fe52","invocation_id":"aaf9e2d5-e50d-4716-935f-30288fc0c459","node_id":"ba35d973ec0b788f","outcome":"failure"},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:09:15.808854484Z","id":"ev-7c7d1b6f-960b-4a02-be6b-e81372eac1bc","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"node_id":"ba35d973ec0b788f","output":{"error":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused"},"parent_span_id":"ba35d973ec0b788f","step_index":9},"type":"tool_returned"},{"created_at":"2027-01-02T14:09:15.814937245Z","id":"ev-e896378d-d9e4-41e0-954c-aad1ef934c2c","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"error":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused","idempotent":false,"node_id":"ba35d973ec0b788f","step_index":10,"summary":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:09:15.822504981Z","id":"ev-8958e56d-1ada-4972-9db7-f9e8dbd32335","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"attempt":1,"duration_ms":52,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{},"reason":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused","result_type":"permanent_failure","state":"permanent_failure","step_id":"ba35d973ec0b788f","step_index":11,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:15.829235356Z","id":"ev-d0331bb7-cfcd-4135-be5a-11956e690cfd","job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030","payload":{"error":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused","node_id":"external_agent_call","reason":"external_agent_call:
        request failed: Post \"http://127.0.0.1:9003\": dial tcp 127.0.0.1:9003: connect:
        connection refused","result_type":"permanent_failure"},"type":"job_failed"}],"job_id":"job-500399ae-873e-4c39-8819-1aaf1c0bc030"}'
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
      - '19967'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:15 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
      600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
      600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
      PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
      PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '2379'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      idempotency-key:
      - 2c6d9081564e3188fd28110894ce308b5707637f2a16f55dc6d1afa7fb47a403.1
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/aro_ingest/message
  response:
    body:
      string: '{"agent_id":"aro_ingest","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","legacy_facade":true,"run_id":"run-c07ce0d0-8910-4d0a-9a92-1a2271185d0b","run_status":"created"},"status":"accepted"}'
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
      - Sat, 02 Jan 2027 14:09:15 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-100d5115-2519-4d67-9a3b-82adfeb566bb
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:15.98974559Z","cursor":"","goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:09:15.98974559Z"}'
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
      - '2585'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:15 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-100d5115-2519-4d67-9a3b-82adfeb566bb
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:15.98974559Z","cursor":"","goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","retry_count":0,"status":"running","updated_at":"2027-01-02T14:09:16.760007393Z"}'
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
      - '2586'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:16 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-100d5115-2519-4d67-9a3b-82adfeb566bb
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:15.98974559Z","cursor":"cp-090857d6-53b7-4b74-bf5b-83ddd193c52f","goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:16.924133571Z"}'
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
      - '2627'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:16 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-100d5115-2519-4d67-9a3b-82adfeb566bb/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:09:15.991212713Z","id":"ev-7eb4386f-39fc-4cb0-9491-930229d17aba","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"agent_id":"aro_ingest","goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"},"type":"job_created"},{"created_at":"2027-01-02T14:09:16.007871302Z","id":"ev-5b4d8c04-8054-4625-a618-194d712d2e71","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","plan_hash":"de298733b8132a19dd73b4c682653db6ecaf45a0d825bde2171e2487d24b2461","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:09:16.017181396Z","id":"ev-dbe84508-c983-406c-87b2-5866ba800df1","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","plan_hash":"de298733b8132a19dd73b4c682653db6ecaf45a0d825bde2171e2487d24b2461","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"aro_ingest\",\"framework\":\"generic\",\"message\":\"{\\\"created_at\\\":\\\"2027-01-02T14:09:15.379681Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\\\",\\\"version\\\":\\\"1.0.0\\\"}\\n{\\\"digests\\\":[\\\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\\\",\\\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\\\"],\\\"payload\\\":{\\\"input\\\":{\\\"$ref\\\":0},\\\"name\\\":\\\"echo\\\",\\\"run_key\\\":{\\\"$ref\\\":1}},\\\"timestamp\\\":\\..."},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:09:16.7622605Z","id":"ev-e0613a08-995a-4a24-9d9b-fe549ca29910","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:09:16.774098376Z","id":"ev-7fe5d3db-d602-41ff-8d06-42a2362d1176","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"arguments_hash":"fddc7c72ccc93606","idempotency_key":"e531a3f94e0606f102890b5236fc33c660ef9dbd5e41d974d7918c3d3c0ef6ce","invocation_id":"e3065957-5f65-4884-abdf-31b4e11822a6","node_id":"a9a5028334b744d0","started_at":"2027-01-02T14:09:16Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:09:16.787250568Z","id":"ev-92175ecd-e725-4a4e-88f5-fdd7430169c9","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"command_id":"external_agent_call","input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"},"kind":"tool","node_id":"a9a5028334b744d0","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:09:16.801363602Z","id":"ev-1f07324f-09da-4a19-92c7-f7f4e3d02b9f","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}"},"node_id":"a9a5028334b744d0","parent_span_id":"a9a5028334b744d0","step_index":7,"tool_name":"external_agent_call","trace_span_id":"a9a5028334b744d0:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:09:16.813670188Z","id":"ev-42ee0460-5eaa-49eb-aec9-d8744e6df661","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"finished_at":"2027-01-02T14:09:16Z","idempotency_key":"e531a3f94e0606f102890b5236fc33c660ef9dbd5e41d974d7918c3d3c0ef6ce","invocation_id":"e3065957-5f65-4884-abdf-31b4e11822a6","node_id":"a9a5028334b744d0","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:09:16.819182909Z","id":"ev-beab45d5-7f42-4eac-8066-36d4336beffa","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"command_id":"external_agent_call","input_hash":"fddc7c72ccc93606","node_id":"a9a5028334b744d0","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:09:16.831760282Z","id":"ev-81126272-04b0-430d-9dbc-243865941616","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"node_id":"a9a5028334b744d0","output":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}"},"parent_span_id":"a9a5028334b744d0","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:09:16.846094571Z","id":"ev-2e26d0ee-4e1a-4177-8085-c330cb9c450d","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"idempotent":false,"node_id":"a9a5028334b744d0","step_index":11,"summary":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:09:16.853391569Z","id":"ev-ca66850a-3a8b-4658-ba2b-c82955f500c3","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"attempt":1,"duration_ms":80,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["e531a3f94e0606f102890b5236fc33c660ef9dbd5e41d974d7918c3d3c0ef6ce"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"a9a5028334b744d0","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:16.869402313Z","id":"ev-b371ca67-a171-443e-9563-3ce278fa8a02","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"command_id":"a9a5028334b744d0","node_id":"external_agent_call","step_id":"a9a5028334b744d0"},"type":"step_committed"},{"created_at":"2027-01-02T14:09:16.878984317Z","id":"ev-eefd8b19-655f-4d8a-b50e-3294a67d0504","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["e531a3f94e0606f102890b5236fc33c660ef9dbd5e41d974d7918c3d3c0ef6ce"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:09:16.887174461Z","id":"ev-f95c7511-8d69-41d0-8998-49f2f16946d9","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"duration_ms":80,"evidence":{"tool_invocation_ids":["e531a3f94e0606f102890b5236fc33c660ef9dbd5e41d974d7918c3d3c0ef6ce"]},"goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["e531a3f94e0606f102890b5236fc33c660ef9dbd5e41d974d7918c3d3c0ef6ce"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_id":"a9a5028334b744d0","timestamp":"2027-01-02T14:09:16Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:09:16.898487964Z","id":"ev-51623e28-2dc2-459c-a232-db4e8985b7f4","job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb","payload":{"answer":"{\"checked\":\"artifact\",\"ok\":true,\"status\":\"verified\",\"errors\":[],\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"run_status\":\"completed\",\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"event_count\":4,\"first_bad_event\":null,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}","goal":"{\"created_at\":\"2027-01-02T14:09:15.379681Z\",\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"version\":\"1.0.0\"}\n{\"digests\":[\"db52d35286e91394fa2db6c9931c37df2d2c7ea161360689d50df3132b838caf\",\"df1f55d009a4911ef8952da0ea27ae137b39dac305bb148b55fd4a81cd3be5c9\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:15.379918Z\",\"type\":\"run_started\",\"values\":[[\"9cbcb9622069c1e499f87a6290d16208\",{\"input\":\"refunded
        600\"}],[\"a7f022d41e5b7aea3200835f4dd95d5b\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:15.381329Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"66eef420069c0047a8668053d16bf20aced400b8e248a8aadc8afda30c90a118\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:15.383035Z\",\"type\":\"chain_finished\",\"values\":[[\"14f0eb854707c52c27b19abc7e4d8e2f\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:15.383227Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxNS4zNzk2ODFaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiZTJkNjM3ZTcxM2MwZDMwZmUwYjk4MmUwYmRkYjEzNTciLCJzZXEiOjB9LCJtYXJrcyI6IitDM3A3NThTOUVXUW84bFdXM2pLYllwNEZRT3dhanJEOG42alpXQnVHSXM9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMjdlYTM2NTYwNmUxODhiMGExY2FjOTJkNzZlYTkxNTIzMTMyZjAzZWQxN2M3YTBlYTI3YWEwNGExZDI0MzhlIn0sIm5hbWUiOiJjNmYwODZjNS1jZWRjLTQxYTAtOTE5MC1iYzFlODA4MjdkNmMifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"Xe0+2y9y5kQsOvxfoOjKwOPpecAbssEipWpFYa0CKfN0Z4PS0QxF7hTSeGjYkCFd26QthNSepoqpdpB7n4MrBA==\"}]}}","result":"{\"checked\":\"artifact\",\"ok\":true,\"status\":\"verified\",\"errors\":[],\"project\":\"shop\",\"run_id\":\"c6f086c5-cedc-41a0-9190-bc1e80827d6c\",\"run_status\":\"completed\",\"execution_hash\":\"f27ea365606e188b0a1cac92d76ea91523132f03ed17c7a0ea27aa04a1d2438e\",\"event_count\":4,\"first_bad_event\":null,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}"},"type":"job_completed"}],"job_id":"job-100d5115-2519-4d67-9a3b-82adfeb566bb"}'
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
      - '29900'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:16 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
version: 1
