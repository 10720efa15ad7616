interactions:
- request:
    body: '{"message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
      600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
      600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
      PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
      PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"}'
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
      - a301fff9fd78bf756aa1d3b6f6ef272a117694f4a5a519c16b4dab91ee28d8a1
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/aro_ingest/message
  response:
    body:
      string: '{"agent_id":"aro_ingest","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","legacy_facade":true,"run_id":"run-04d69016-e608-4e01-8021-e6f0f0cf1874","run_status":"created"},"status":"accepted"}'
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
    uri: http://127.0.0.1:8080/api/jobs/job-8148401e-7bd2-4f5e-be91-95ee328cc84f
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:10.571652949Z","cursor":"","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:09:10.571652949Z"}'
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
      - 127.0.0.1:8080
      user-agent:
      - python-httpx/0.29.0
    method: GET
    uri: http://127.0.0.1:8080/api/jobs/job-8148401e-7bd2-4f5e-be91-95ee328cc84f
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:10.571652949Z","cursor":"cp-b694a8f2-9d5f-4218-9e83-aa2a9c136b85","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:12.864691137Z"}'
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
      - '2628'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:12 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-8148401e-7bd2-4f5e-be91-95ee328cc84f/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:09:10.572177293Z","id":"ev-e6b528a1-00f0-49fa-a8ba-bafafa7f68bd","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"agent_id":"aro_ingest","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"type":"job_created"},{"created_at":"2027-01-02T14:09:10.577455915Z","id":"ev-367c7856-3d51-4ac0-8755-35590d6a1f0c","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","plan_hash":"e45c73c090d81a6a71175c65a1a41735a02cead59d2c384b5e0ca74e0f6669c2","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:09:10.58375455Z","id":"ev-6c8b93d1-6482-46af-9c5e-dc2ebaa09adc","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","plan_hash":"e45c73c090d81a6a71175c65a1a41735a02cead59d2c384b5e0ca74e0f6669c2","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"aro_ingest\",\"framework\":\"generic\",\"message\":\"{\\\"created_at\\\":\\\"2027-01-02T14:09:10.543802Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"version\\\":\\\"1.0.0\\\"}\\n{\\\"digests\\\":[\\\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\\\",\\\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\\\"],\\\"payload\\\":{\\\"input\\\":{\\\"$ref\\\":0},\\\"name\\\":\\\"echo\\\",\\\"run_key\\\":{\\\"$ref\\\":1}},\\\"timestamp\\\":\\..."},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:09:12.754415696Z","id":"ev-52a699b3-9d84-4ef7-8706-90db0bf1ce32","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:09:12.760821482Z","id":"ev-1a07156f-840d-4aa6-bbc9-806785f39b88","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"arguments_hash":"3c0ed2633ae9e039","idempotency_key":"7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2","invocation_id":"fc314cf5-3dd0-43ea-bc4c-ce2e42a4d999","node_id":"b67723e103864016","started_at":"2027-01-02T14:09:12Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:09:12.76639661Z","id":"ev-1314eb4b-b242-4493-96ee-60573b664f2b","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"command_id":"external_agent_call","input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"kind":"tool","node_id":"b67723e103864016","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:09:12.770323707Z","id":"ev-dc864696-f412-4192-9700-b3b763e06bbc","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"node_id":"b67723e103864016","parent_span_id":"b67723e103864016","step_index":7,"tool_name":"external_agent_call","trace_span_id":"b67723e103864016:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:09:12.792195566Z","id":"ev-d82c64a3-75a1-4301-b2a0-d6fe8acdfc1c","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"finished_at":"2027-01-02T14:09:12Z","idempotency_key":"7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2","invocation_id":"fc314cf5-3dd0-43ea-bc4c-ce2e42a4d999","node_id":"b67723e103864016","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:09:12.799665308Z","id":"ev-2c289f33-e876-405b-bc61-caaa4802fc46","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"command_id":"external_agent_call","input_hash":"3c0ed2633ae9e039","node_id":"b67723e103864016","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:09:12.809494646Z","id":"ev-ff3adb1f-04d2-4983-96fe-073d5f485bef","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"node_id":"b67723e103864016","output":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}"},"parent_span_id":"b67723e103864016","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:09:12.819758269Z","id":"ev-05bc2a1f-34f5-4c13-80d2-afa8618f5e76","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"idempotent":false,"node_id":"b67723e103864016","step_index":11,"summary":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:09:12.829058164Z","id":"ev-ef846426-faa3-41f1-8a24-e9e74ad52a5a","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"attempt":1,"duration_ms":69,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"b67723e103864016","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:12.835713369Z","id":"ev-54a47f1e-d4b4-4fc4-8146-49d6dc4277e9","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"command_id":"b67723e103864016","node_id":"external_agent_call","step_id":"b67723e103864016"},"type":"step_committed"},{"created_at":"2027-01-02T14:09:12.843202367Z","id":"ev-b501eb5c-b18d-4825-8660-3dc22f5af91f","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:09:12.848353029Z","id":"ev-3ef74e89-3f87-420a-a072-f61a47c76f77","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"duration_ms":69,"evidence":{"tool_invocation_ids":["7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2"]},"goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_id":"b67723e103864016","timestamp":"2027-01-02T14:09:12Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:09:12.859295315Z","id":"ev-e1947191-dec5-4237-b17a-89795ec8afd3","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"answer":"{\"checked\":\"artifact\",\"ok\":true,\"status\":\"verified\",\"errors\":[],\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"run_status\":\"completed\",\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"event_count\":4,\"first_bad_event\":null,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","result":"{\"checked\":\"artifact\",\"ok\":true,\"status\":\"verified\",\"errors\":[],\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"run_status\":\"completed\",\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"event_count\":4,\"first_bad_event\":null,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}"},"type":"job_completed"}],"job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f"}'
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
      - Sat, 02 Jan 2027 14:09:12 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
      600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
      600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
      PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
      PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"}'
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
      - a301fff9fd78bf756aa1d3b6f6ef272a117694f4a5a519c16b4dab91ee28d8a1
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/aro_ingest/message
  response:
    body:
      string: '{"agent_id":"aro_ingest","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","legacy_facade":true,"run_status":"best_effort"},"status":"accepted"}'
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
      - Sat, 02 Jan 2027 14:09:12 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-8148401e-7bd2-4f5e-be91-95ee328cc84f
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:10.571652949Z","cursor":"cp-b694a8f2-9d5f-4218-9e83-aa2a9c136b85","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:12.864691137Z"}'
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
      - '2628'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:12 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-8148401e-7bd2-4f5e-be91-95ee328cc84f/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:09:10.572177293Z","id":"ev-e6b528a1-00f0-49fa-a8ba-bafafa7f68bd","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"agent_id":"aro_ingest","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"type":"job_created"},{"created_at":"2027-01-02T14:09:10.577455915Z","id":"ev-367c7856-3d51-4ac0-8755-35590d6a1f0c","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","plan_hash":"e45c73c090d81a6a71175c65a1a41735a02cead59d2c384b5e0ca74e0f6669c2","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:09:10.58375455Z","id":"ev-6c8b93d1-6482-46af-9c5e-dc2ebaa09adc","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","plan_hash":"e45c73c090d81a6a71175c65a1a41735a02cead59d2c384b5e0ca74e0f6669c2","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"aro_ingest\",\"framework\":\"generic\",\"message\":\"{\\\"created_at\\\":\\\"2027-01-02T14:09:10.543802Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"version\\\":\\\"1.0.0\\\"}\\n{\\\"digests\\\":[\\\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\\\",\\\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\\\"],\\\"payload\\\":{\\\"input\\\":{\\\"$ref\\\":0},\\\"name\\\":\\\"echo\\\",\\\"run_key\\\":{\\\"$ref\\\":1}},\\\"timestamp\\\":\\..."},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:09:12.754415696Z","id":"ev-52a699b3-9d84-4ef7-8706-90db0bf1ce32","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:09:12.760821482Z","id":"ev-1a07156f-840d-4aa6-bbc9-806785f39b88","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"arguments_hash":"3c0ed2633ae9e039","idempotency_key":"7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2","invocation_id":"fc314cf5-3dd0-43ea-bc4c-ce2e42a4d999","node_id":"b67723e103864016","started_at":"2027-01-02T14:09:12Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:09:12.76639661Z","id":"ev-1314eb4b-b242-4493-96ee-60573b664f2b","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"command_id":"external_agent_call","input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"kind":"tool","node_id":"b67723e103864016","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:09:12.770323707Z","id":"ev-dc864696-f412-4192-9700-b3b763e06bbc","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"node_id":"b67723e103864016","parent_span_id":"b67723e103864016","step_index":7,"tool_name":"external_agent_call","trace_span_id":"b67723e103864016:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:09:12.792195566Z","id":"ev-d82c64a3-75a1-4301-b2a0-d6fe8acdfc1c","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"finished_at":"2027-01-02T14:09:12Z","idempotency_key":"7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2","invocation_id":"fc314cf5-3dd0-43ea-bc4c-ce2e42a4d999","node_id":"b67723e103864016","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:09:12.799665308Z","id":"ev-2c289f33-e876-405b-bc61-caaa4802fc46","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"command_id":"external_agent_call","input_hash":"3c0ed2633ae9e039","node_id":"b67723e103864016","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:09:12.809494646Z","id":"ev-ff3adb1f-04d2-4983-96fe-073d5f485bef","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"node_id":"b67723e103864016","output":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}"},"parent_span_id":"b67723e103864016","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:09:12.819758269Z","id":"ev-05bc2a1f-34f5-4c13-80d2-afa8618f5e76","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"idempotent":false,"node_id":"b67723e103864016","step_index":11,"summary":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:09:12.829058164Z","id":"ev-ef846426-faa3-41f1-8a24-e9e74ad52a5a","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"attempt":1,"duration_ms":69,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"b67723e103864016","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:12.835713369Z","id":"ev-54a47f1e-d4b4-4fc4-8146-49d6dc4277e9","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"command_id":"b67723e103864016","node_id":"external_agent_call","step_id":"b67723e103864016"},"type":"step_committed"},{"created_at":"2027-01-02T14:09:12.843202367Z","id":"ev-b501eb5c-b18d-4825-8660-3dc22f5af91f","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:09:12.848353029Z","id":"ev-3ef74e89-3f87-420a-a072-f61a47c76f77","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"duration_ms":69,"evidence":{"tool_invocation_ids":["7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2"]},"goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_id":"b67723e103864016","timestamp":"2027-01-02T14:09:12Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:09:12.859295315Z","id":"ev-e1947191-dec5-4237-b17a-89795ec8afd3","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"answer":"{\"checked\":\"artifact\",\"ok\":true,\"status\":\"verified\",\"errors\":[],\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"run_status\":\"completed\",\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"event_count\":4,\"first_bad_event\":null,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","result":"{\"checked\":\"artifact\",\"ok\":true,\"status\":\"verified\",\"errors\":[],\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"run_status\":\"completed\",\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"event_count\":4,\"first_bad_event\":null,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}"},"type":"job_completed"}],"job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f"}'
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
      - Sat, 02 Jan 2027 14:09:12 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-8148401e-7bd2-4f5e-be91-95ee328cc84f
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:10.571652949Z","cursor":"cp-b694a8f2-9d5f-4218-9e83-aa2a9c136b85","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:12.864691137Z"}'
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
      - '2628'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:12 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-8148401e-7bd2-4f5e-be91-95ee328cc84f/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:09:10.572177293Z","id":"ev-e6b528a1-00f0-49fa-a8ba-bafafa7f68bd","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"agent_id":"aro_ingest","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"type":"job_created"},{"created_at":"2027-01-02T14:09:10.577455915Z","id":"ev-367c7856-3d51-4ac0-8755-35590d6a1f0c","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","plan_hash":"e45c73c090d81a6a71175c65a1a41735a02cead59d2c384b5e0ca74e0f6669c2","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:09:10.58375455Z","id":"ev-6c8b93d1-6482-46af-9c5e-dc2ebaa09adc","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","plan_hash":"e45c73c090d81a6a71175c65a1a41735a02cead59d2c384b5e0ca74e0f6669c2","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"aro_ingest\",\"framework\":\"generic\",\"message\":\"{\\\"created_at\\\":\\\"2027-01-02T14:09:10.543802Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"version\\\":\\\"1.0.0\\\"}\\n{\\\"digests\\\":[\\\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\\\",\\\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\\\"],\\\"payload\\\":{\\\"input\\\":{\\\"$ref\\\":0},\\\"name\\\":\\\"echo\\\",\\\"run_key\\\":{\\\"$ref\\\":1}},\\\"timestamp\\\":\\..."},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:09:12.754415696Z","id":"ev-52a699b3-9d84-4ef7-8706-90db0bf1ce32","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:09:12.760821482Z","id":"ev-1a07156f-840d-4aa6-bbc9-806785f39b88","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"arguments_hash":"3c0ed2633ae9e039","idempotency_key":"7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2","invocation_id":"fc314cf5-3dd0-43ea-bc4c-ce2e42a4d999","node_id":"b67723e103864016","started_at":"2027-01-02T14:09:12Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:09:12.76639661Z","id":"ev-1314eb4b-b242-4493-96ee-60573b664f2b","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"command_id":"external_agent_call","input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"kind":"tool","node_id":"b67723e103864016","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:09:12.770323707Z","id":"ev-dc864696-f412-4192-9700-b3b763e06bbc","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"node_id":"b67723e103864016","parent_span_id":"b67723e103864016","step_index":7,"tool_name":"external_agent_call","trace_span_id":"b67723e103864016:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:09:12.792195566Z","id":"ev-d82c64a3-75a1-4301-b2a0-d6fe8acdfc1c","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"finished_at":"2027-01-02T14:09:12Z","idempotency_key":"7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2","invocation_id":"fc314cf5-3dd0-43ea-bc4c-ce2e42a4d999","node_id":"b67723e103864016","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:09:12.799665308Z","id":"ev-2c289f33-e876-405b-bc61-caaa4802fc46","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"command_id":"external_agent_call","input_hash":"3c0ed2633ae9e039","node_id":"b67723e103864016","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:09:12.809494646Z","id":"ev-ff3adb1f-04d2-4983-96fe-073d5f485bef","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"node_id":"b67723e103864016","output":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}"},"parent_span_id":"b67723e103864016","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:09:12.819758269Z","id":"ev-05bc2a1f-34f5-4c13-80d2-afa8618f5e76","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"idempotent":false,"node_id":"b67723e103864016","step_index":11,"summary":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:09:12.829058164Z","id":"ev-ef846426-faa3-41f1-8a24-e9e74ad52a5a","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"attempt":1,"duration_ms":69,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"b67723e103864016","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:12.835713369Z","id":"ev-54a47f1e-d4b4-4fc4-8146-49d6dc4277e9","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"command_id":"b67723e103864016","node_id":"external_agent_call","step_id":"b67723e103864016"},"type":"step_committed"},{"created_at":"2027-01-02T14:09:12.843202367Z","id":"ev-b501eb5c-b18d-4825-8660-3dc22f5af91f","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:09:12.848353029Z","id":"ev-3ef74e89-3f87-420a-a072-f61a47c76f77","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"duration_ms":69,"evidence":{"tool_invocation_ids":["7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2"]},"goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["7a788cde85576dde0e091ef83440fc6f5ec1b583701263bf8fb9c0798de5caa2"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_id":"b67723e103864016","timestamp":"2027-01-02T14:09:12Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:09:12.859295315Z","id":"ev-e1947191-dec5-4237-b17a-89795ec8afd3","job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f","payload":{"answer":"{\"checked\":\"artifact\",\"ok\":true,\"status\":\"verified\",\"errors\":[],\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"run_status\":\"completed\",\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"event_count\":4,\"first_bad_event\":null,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        600\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        600\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","result":"{\"checked\":\"artifact\",\"ok\":true,\"status\":\"verified\",\"errors\":[],\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"run_status\":\"completed\",\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"event_count\":4,\"first_bad_event\":null,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}"},"type":"job_completed"}],"job_id":"job-8148401e-7bd2-4f5e-be91-95ee328cc84f"}'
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
      - Sat, 02 Jan 2027 14:09:12 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
      6\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
      6\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
      PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
      PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '2375'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      idempotency-key:
      - bdc556af21b5eb87c97e24c552084977d9765aa8b19d61c3323ece9dd369f535
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/aro_ingest/message
  response:
    body:
      string: '{"agent_id":"aro_ingest","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","legacy_facade":true,"run_id":"run-971bad4e-b36e-40a1-a866-bfe857c24c74","run_status":"created"},"status":"accepted"}'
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
      - Sat, 02 Jan 2027 14:09:12 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-0caba844-f684-4942-9c52-83db56c6602d
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:13.267875925Z","cursor":"","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        6\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        6\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","id":"job-0caba844-f684-4942-9c52-83db56c6602d","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:09:13.267875925Z"}'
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
      - '2583'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:12 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-0caba844-f684-4942-9c52-83db56c6602d
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:13.267875925Z","cursor":"","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        6\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        6\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","id":"job-0caba844-f684-4942-9c52-83db56c6602d","retry_count":0,"status":"running","updated_at":"2027-01-02T14:09:13.754294889Z"}'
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
      - '2583'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:13 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-0caba844-f684-4942-9c52-83db56c6602d
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:13.267875925Z","cursor":"cp-10f0c512-063f-4281-a047-a9ffafe669f5","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        6\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        6\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","id":"job-0caba844-f684-4942-9c52-83db56c6602d","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:13.911612985Z"}'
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
      - '2624'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:13 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-0caba844-f684-4942-9c52-83db56c6602d/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:09:13.268653975Z","id":"ev-14ecc212-3fda-41ea-b661-9d8ac95a780b","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"agent_id":"aro_ingest","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        6\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        6\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"type":"job_created"},{"created_at":"2027-01-02T14:09:13.274931079Z","id":"ev-3d5a3a20-5c2f-483d-a086-84504cbe85e8","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        6\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        6\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","plan_hash":"6c9ab9cfcf5f1ed68d056d8442b7d94b40135fa4dbbf6e9719f46618a5bb4044","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        6\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        6\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:09:13.281122113Z","id":"ev-406ad5c4-20c5-4a11-bdcd-f4535f63d85b","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        6\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        6\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","plan_hash":"6c9ab9cfcf5f1ed68d056d8442b7d94b40135fa4dbbf6e9719f46618a5bb4044","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"aro_ingest\",\"framework\":\"generic\",\"message\":\"{\\\"created_at\\\":\\\"2027-01-02T14:09:10.543802Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"version\\\":\\\"1.0.0\\\"}\\n{\\\"digests\\\":[\\\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\\\",\\\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\\\"],\\\"payload\\\":{\\\"input\\\":{\\\"$ref\\\":0},\\\"name\\\":\\\"echo\\\",\\\"run_key\\\":{\\\"$ref\\\":1}},\\\"timestamp\\\":\\..."},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:09:13.755748175Z","id":"ev-9842ba6f-2a2d-49a8-a65e-03e3adb54c49","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:09:13.764867091Z","id":"ev-605ab831-b7e2-43c0-826a-a68e42ab77bf","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"arguments_hash":"7461bb26b5e9ccca","idempotency_key":"22963fab90a07eb768499d4ef0b360c9c64d534cb1659467022165acda71d39a","invocation_id":"0b731551-50ea-4bee-8ea4-85a744fecdf0","node_id":"a9a7b3810147d4d8","started_at":"2027-01-02T14:09:13Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:09:13.769674048Z","id":"ev-0f99a606-28f6-4f72-887b-9a715e237d6d","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"command_id":"external_agent_call","input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        6\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        6\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"kind":"tool","node_id":"a9a7b3810147d4d8","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:09:13.786138403Z","id":"ev-a2287dfb-3e1a-4fa5-bcf2-7c59cb1dc186","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"input":{"agent_id":"aro_ingest","framework":"generic","message":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        6\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        6\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}"},"node_id":"a9a7b3810147d4d8","parent_span_id":"a9a7b3810147d4d8","step_index":7,"tool_name":"external_agent_call","trace_span_id":"a9a7b3810147d4d8:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:09:13.803069894Z","id":"ev-c24b9291-7b52-42c0-876c-8996dc97efbf","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"finished_at":"2027-01-02T14:09:13Z","idempotency_key":"22963fab90a07eb768499d4ef0b360c9c64d534cb1659467022165acda71d39a","invocation_id":"0b731551-50ea-4bee-8ea4-85a744fecdf0","node_id":"a9a7b3810147d4d8","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":false,\\\"status\\\":\\\"tampered\\\",\\\"errors\\\":[\\\"A
        value in event 0 is not the one that was sealed.\\\"],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":null,\\\"execution_hash\\\":null,\\\"event_count\\\":4,\\\"first_bad_event\\\":0,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:09:13.816638236Z","id":"ev-f5ac21a1-2cee-4c22-a7d1-160acd95e163","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"command_id":"external_agent_call","input_hash":"7461bb26b5e9ccca","node_id":"a9a7b3810147d4d8","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":false,\\\"status\\\":\\\"tampered\\\",\\\"errors\\\":[\\\"A
        value in event 0 is not the one that was sealed.\\\"],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":null,\\\"execution_hash\\\":null,\\\"event_count\\\":4,\\\"first_bad_event\\\":0,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:09:13.827647388Z","id":"ev-009d29eb-adaa-462e-87a8-0779b337bb93","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"node_id":"a9a7b3810147d4d8","output":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":false,\\\"status\\\":\\\"tampered\\\",\\\"errors\\\":[\\\"A
        value in event 0 is not the one that was sealed.\\\"],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":null,\\\"execution_hash\\\":null,\\\"event_count\\\":4,\\\"first_bad_event\\\":0,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}"},"parent_span_id":"a9a7b3810147d4d8","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:09:13.837304143Z","id":"ev-faab176e-ad9c-413d-aa54-0191564005fb","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"idempotent":false,"node_id":"a9a7b3810147d4d8","step_index":11,"summary":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":false,\\\"status\\\":\\\"tampered\\\",\\\"errors\\\":[\\\"A
        value in event 0 is not the one that was sealed.\\\"],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:09:13.844753456Z","id":"ev-c8bb201d-b554-41e4-b8c5-35b7accd86c8","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"attempt":1,"duration_ms":81,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["22963fab90a07eb768499d4ef0b360c9c64d534cb1659467022165acda71d39a"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":false,\\\"status\\\":\\\"tampered\\\",\\\"errors\\\":[\\\"A
        value in event 0 is not the one that was sealed.\\\"],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":null,\\\"execution_hash\\\":null,\\\"event_count\\\":4,\\\"first_bad_event\\\":0,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"a9a7b3810147d4d8","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:13.852115146Z","id":"ev-9b911685-ae58-48bd-85f8-bae31f12f7df","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"command_id":"a9a7b3810147d4d8","node_id":"external_agent_call","step_id":"a9a7b3810147d4d8"},"type":"step_committed"},{"created_at":"2027-01-02T14:09:13.857893675Z","id":"ev-a59fdd02-c405-4e6e-86b8-deb286c5443d","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["22963fab90a07eb768499d4ef0b360c9c64d534cb1659467022165acda71d39a"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":false,\\\"status\\\":\\\"tampered\\\",\\\"errors\\\":[\\\"A
        value in event 0 is not the one that was sealed.\\\"],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":null,\\\"execution_hash\\\":null,\\\"event_count\\\":4,\\\"first_bad_event\\\":0,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:09:13.868616991Z","id":"ev-ae1c8e91-6b9f-466d-aefb-0f3baac1fcb1","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"duration_ms":81,"evidence":{"tool_invocation_ids":["22963fab90a07eb768499d4ef0b360c9c64d534cb1659467022165acda71d39a"]},"goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        6\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        6\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["22963fab90a07eb768499d4ef0b360c9c64d534cb1659467022165acda71d39a"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"artifact\\\",\\\"ok\\\":false,\\\"status\\\":\\\"tampered\\\",\\\"errors\\\":[\\\"A
        value in event 0 is not the one that was sealed.\\\"],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":null,\\\"execution_hash\\\":null,\\\"event_count\\\":4,\\\"first_bad_event\\\":0,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_id":"a9a7b3810147d4d8","timestamp":"2027-01-02T14:09:13Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:09:13.885999087Z","id":"ev-bba99d33-e2e1-4007-976d-2d56d62df5ed","job_id":"job-0caba844-f684-4942-9c52-83db56c6602d","payload":{"answer":"{\"checked\":\"artifact\",\"ok\":false,\"status\":\"tampered\",\"errors\":[\"A
        value in event 0 is not the one that was sealed.\"],\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"run_status\":null,\"execution_hash\":null,\"event_count\":4,\"first_bad_event\":0,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}","goal":"{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"}\n{\"digests\":[\"a0d38b96cd836a31a63630cf5f115d8357d9396f372861124dfcf6594129456d\",\"bbdb13f51bb514b05c9119252e9d235204c423258b1e4f277a77ba58d8f95a7a\"],\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\",\"run_key\":{\"$ref\":1}},\"timestamp\":\"2027-01-02T14:09:10.544069Z\",\"type\":\"run_started\",\"values\":[[\"efecbb659e139f42b527e85b2a651ea5\",{\"input\":\"refunded
        6\"}],[\"4055c0521b1df068f6b5551b594d83e7\",\"ticket-1\"]]}\n{\"payload\":{\"input\":{\"$ref\":0},\"name\":\"echo\"},\"timestamp\":\"2027-01-02T14:09:10.548704Z\",\"type\":\"chain_started\"}\n{\"digests\":[\"fbdcdb444613b6e94c3da9e80e76a3a4049793a534bbeb9554c9a778e089f4ae\"],\"payload\":{\"output\":{\"$ref\":2},\"span\":1},\"timestamp\":\"2027-01-02T14:09:10.550589Z\",\"type\":\"chain_finished\",\"values\":[[\"6757e65a3af1f825c40057a65e2c63d1\",\"refunded
        6\"]]}\n{\"payload\":{\"status\":\"completed\"},\"timestamp\":\"2027-01-02T14:09:10.550748Z\",\"type\":\"run_finished\"}\n{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}","result":"{\"checked\":\"artifact\",\"ok\":false,\"status\":\"tampered\",\"errors\":[\"A
        value in event 0 is not the one that was sealed.\"],\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"run_status\":null,\"execution_hash\":null,\"event_count\":4,\"first_bad_event\":0,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}"},"type":"job_completed"}],"job_id":"job-0caba844-f684-4942-9c52-83db56c6602d"}'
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
      - '29670'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:13 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"aro-receipt:{\"header\":{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
      PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
      PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}}"}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '1449'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      idempotency-key:
      - 9d3806eb4f3cd5b6aab589d0a214c3dc84e1a6c191e823f3a744e7437e07fd8f
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/aro_ingest/message
  response:
    body:
      string: '{"agent_id":"aro_ingest","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","runtime_submission":{"canonical_api":"/api/runs","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","legacy_facade":true,"run_id":"run-7880d030-8370-49f9-8fbb-90876e4d1d67","run_status":"created"},"status":"accepted"}'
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
      - Sat, 02 Jan 2027 14:09:13 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-60379026-c4f7-4892-8dc5-2856d0fddce3
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:14.085766353Z","cursor":"","goal":"aro-receipt:{\"header\":{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}}","id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","retry_count":0,"status":"pending","updated_at":"2027-01-02T14:09:14.085766353Z"}'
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
      - '1657'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:13 GMT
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
    uri: http://127.0.0.1:8080/api/jobs/job-60379026-c4f7-4892-8dc5-2856d0fddce3
  response:
    body:
      string: '{"agent_id":"aro_ingest","created_at":"2027-01-02T14:09:14.085766353Z","cursor":"cp-4dd79c40-395e-47ea-8619-f16669e119e3","goal":"aro-receipt:{\"header\":{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}}","id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","retry_count":0,"status":"completed","updated_at":"2027-01-02T14:09:14.921279318Z"}'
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
      - '1698'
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
    uri: http://127.0.0.1:8080/api/jobs/job-60379026-c4f7-4892-8dc5-2856d0fddce3/events
  response:
    body:
      string: '{"events":[{"created_at":"2027-01-02T14:09:14.086362651Z","id":"ev-81f590aa-be19-4f17-b6cb-0ae0a570d814","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"agent_id":"aro_ingest","goal":"aro-receipt:{\"header\":{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}}"},"type":"job_created"},{"created_at":"2027-01-02T14:09:14.106327893Z","id":"ev-3382ca37-b4a4-405e-91a1-fa1a8bff4344","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"goal":"aro-receipt:{\"header\":{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}}","plan_hash":"6d14481deb957facaf505ffe2d093e37fce9331797ee64d2e353f303dd869dd3","task_graph":{"nodes":[{"id":"external_agent_call","type":"tool","config":{"agent_id":"aro_ingest","framework":"generic","message":"aro-receipt:{\"header\":{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}}"},"tool_name":"external_agent_call"}],"edges":null}},"type":"plan_generated"},{"created_at":"2027-01-02T14:09:14.118889477Z","id":"ev-6a67d115-c94e-4f16-9041-44d348c04151","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"goal":"aro-receipt:{\"header\":{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}}","plan_hash":"6d14481deb957facaf505ffe2d093e37fce9331797ee64d2e353f303dd869dd3","task_graph_summary":"{\"nodes\":[{\"id\":\"external_agent_call\",\"type\":\"tool\",\"config\":{\"agent_id\":\"aro_ingest\",\"framework\":\"generic\",\"message\":\"aro-receipt:{\\\"header\\\":{\\\"created_at\\\":\\\"2027-01-02T14:09:10.543802Z\\\",\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"run\\\":{\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"public_key\\\":\\\"-----BEGIN
        PUBLIC KEY-----\\\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\\\n-----END
        PUBLIC KEY..."},"type":"decision_snapshot"},{"created_at":"2027-01-02T14:09:14.756547203Z","id":"ev-718c645c-52f7-466c-b7d9-e3dfd3c2b588","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"attempt":1,"node_id":"external_agent_call","parent_span_id":"plan","step_index":4,"trace_span_id":"external_agent_call"},"type":"node_started"},{"created_at":"2027-01-02T14:09:14.773732651Z","id":"ev-14d06b0d-465d-4882-a01a-0b35d99132f3","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"arguments_hash":"31128b46cf7b8a9a","idempotency_key":"1ae5b79bec34cf4c26ecde0a78028b60582cc8cdd1eeb2e769cd449b6ed46c44","invocation_id":"da923821-a5bc-4665-a549-06268ab12f93","node_id":"ba1b6ac8a01e8524","started_at":"2027-01-02T14:09:14Z","tool_name":"external_agent_call"},"type":"tool_invocation_started"},{"created_at":"2027-01-02T14:09:14.779257014Z","id":"ev-ac2ac680-1a1f-4f78-b7fb-d0395b1c64d9","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"command_id":"external_agent_call","input":{"agent_id":"aro_ingest","framework":"generic","message":"aro-receipt:{\"header\":{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}}"},"kind":"tool","node_id":"ba1b6ac8a01e8524","step_index":6},"type":"command_emitted"},{"created_at":"2027-01-02T14:09:14.787167353Z","id":"ev-dc855036-953f-4518-82e3-fcd3f58bd98d","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"input":{"agent_id":"aro_ingest","framework":"generic","message":"aro-receipt:{\"header\":{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}}"},"node_id":"ba1b6ac8a01e8524","parent_span_id":"ba1b6ac8a01e8524","step_index":7,"tool_name":"external_agent_call","trace_span_id":"ba1b6ac8a01e8524:tool:external_agent_call:7"},"type":"tool_called"},{"created_at":"2027-01-02T14:09:14.808299734Z","id":"ev-a78cf87f-d9f0-429e-a091-e76e8f9c2a50","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"finished_at":"2027-01-02T14:09:14Z","idempotency_key":"1ae5b79bec34cf4c26ecde0a78028b60582cc8cdd1eeb2e769cd449b6ed46c44","invocation_id":"da923821-a5bc-4665-a549-06268ab12f93","node_id":"ba1b6ac8a01e8524","outcome":"success","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"receipt\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"type":"tool_invocation_finished"},{"created_at":"2027-01-02T14:09:14.826515394Z","id":"ev-1366e88a-0766-483c-aacf-1abacea97a6b","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"command_id":"external_agent_call","input_hash":"31128b46cf7b8a9a","node_id":"ba1b6ac8a01e8524","result":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"receipt\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null},"step_id":"external_agent_call","step_index":9},"type":"command_committed"},{"created_at":"2027-01-02T14:09:14.838786343Z","id":"ev-63709231-632b-40e9-a292-2623fcedeec8","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"node_id":"ba1b6ac8a01e8524","output":{"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"receipt\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}"},"parent_span_id":"ba1b6ac8a01e8524","step_index":10},"type":"tool_returned"},{"created_at":"2027-01-02T14:09:14.849860506Z","id":"ev-632b70bf-a82e-428f-b06f-eab7a82deb0f","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"idempotent":false,"node_id":"ba1b6ac8a01e8524","step_index":11,"summary":"{\"answer\":\"{\\\"checked\\\":\\\"receipt\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_...","tool_name":"external_agent_call"},"type":"tool_result_summarized"},{"created_at":"2027-01-02T14:09:14.857846136Z","id":"ev-e9e41926-aede-48a2-bb69-569a50bc092d","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"attempt":1,"duration_ms":84,"node_id":"external_agent_call","parent_span_id":"plan","payload_results":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["1ae5b79bec34cf4c26ecde0a78028b60582cc8cdd1eeb2e769cd449b6ed46c44"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"receipt\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"result_type":"side_effect_committed","state":"ok","step_id":"ba1b6ac8a01e8524","step_index":12,"trace_span_id":"external_agent_call"},"type":"node_finished"},{"created_at":"2027-01-02T14:09:14.871647736Z","id":"ev-89c90a90-2ef9-427d-9757-213f05628901","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"command_id":"ba1b6ac8a01e8524","node_id":"external_agent_call","step_id":"ba1b6ac8a01e8524"},"type":"step_committed"},{"created_at":"2027-01-02T14:09:14.878016242Z","id":"ev-15c91a92-0a35-4696-8755-3399bf3af7d7","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"changed_keys":["external_agent_call"],"node_id":"external_agent_call","state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["1ae5b79bec34cf4c26ecde0a78028b60582cc8cdd1eeb2e769cd449b6ed46c44"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"receipt\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_index":14},"type":"state_checkpointed"},{"created_at":"2027-01-02T14:09:14.88771187Z","id":"ev-05d1f23f-3802-458d-bb52-ea47ba208a1b","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"duration_ms":84,"evidence":{"tool_invocation_ids":["1ae5b79bec34cf4c26ecde0a78028b60582cc8cdd1eeb2e769cd449b6ed46c44"]},"goal":"aro-receipt:{\"header\":{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}}","node_id":"external_agent_call","node_type":"tool","output_keys":["external_agent_call"],"state_after":{"external_agent_call":{"_evidence":{"tool_invocation_ids":["1ae5b79bec34cf4c26ecde0a78028b60582cc8cdd1eeb2e769cd449b6ed46c44"]},"done":true,"error":"","output":"{\"answer\":\"{\\\"checked\\\":\\\"receipt\\\",\\\"ok\\\":true,\\\"status\\\":\\\"verified\\\",\\\"errors\\\":[],\\\"project\\\":\\\"shop\\\",\\\"run_id\\\":\\\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\\\",\\\"run_status\\\":\\\"completed\\\",\\\"execution_hash\\\":\\\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\\\",\\\"event_count\\\":4,\\\"first_bad_event\\\":null,\\\"signer\\\":\\\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\\\",\\\"withheld\\\":0}\",\"final\":true}","state":null}},"state_before":{},"step_id":"ba1b6ac8a01e8524","timestamp":"2027-01-02T14:09:14Z","tool_name":"external_agent_call"},"type":"reasoning_snapshot"},{"created_at":"2027-01-02T14:09:14.907894219Z","id":"ev-312e1445-3bee-4549-9d53-0705dbd0d48f","job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3","payload":{"answer":"{\"checked\":\"receipt\",\"ok\":true,\"status\":\"verified\",\"errors\":[],\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"run_status\":\"completed\",\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"event_count\":4,\"first_bad_event\":null,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}","goal":"aro-receipt:{\"header\":{\"created_at\":\"2027-01-02T14:09:10.543802Z\",\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"version\":\"1.0.0\"},\"run\":{\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"public_key\":\"-----BEGIN
        PUBLIC KEY-----\\nMCowBQYDK2VwAyEAO2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=\\n-----END
        PUBLIC KEY-----\\n\",\"seal\":{\"payload\":\"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiZXZlbnRfY291bnQiOjQsImhlYWRlciI6eyJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMlQxNDowOToxMC41NDM4MDJaIiwicHJvamVjdCI6InNob3AiLCJydW5faWQiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgiLCJ2ZXJzaW9uIjoiMS4wLjAifSwibG9nIjp7ImlkIjoiMjNiMDVhYWRlNDc2YTA4M2E5MDdiMDk5N2ExNWRiYTMiLCJzZXEiOjB9LCJtYXJrcyI6Ijl2VW9ac3BGNFVoa3EveDdHTms5RWJJQjEyNmFIaW1rRGgyS0RVbEVWTGs9IiwicHJvZHVjZXIiOiJsYW5nY2hhaW4tYXJvIDEuMC4wIiwic3RhdHVzIjoiY29tcGxldGVkIiwic3RyaWRlIjoxfSwicHJlZGljYXRlVHlwZSI6InVybjpsYW5nY2hhaW4tYXJvOnJ1bjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiIwZTFkOGEwZDQ5NDQ1NGI5NGNlNGEyMDUyYTJmMzE0YmI2NTI3YjI5YzE1YzBkNmMxYzQxMmI3NjA1NDZhYzY1In0sIm5hbWUiOiIyZTAxNjU3Yy0zOWY3LTRiNDMtOWJlZC01ZDJmNGZmYjg1YjgifV19\",\"payloadType\":\"application/vnd.in-toto+json\",\"signatures\":[{\"keyid\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"sig\":\"/Z1aQBERvzM/jgaydekas4ur6hNwxIziODY0BbQwwBj4r/sHGfn5eIkjnVoyE3tHY71QLfwl5R58Q+g8RH5kDg==\"}]}}}","result":"{\"checked\":\"receipt\",\"ok\":true,\"status\":\"verified\",\"errors\":[],\"project\":\"shop\",\"run_id\":\"2e01657c-39f7-4b43-9bed-5d2f4ffb85b8\",\"run_status\":\"completed\",\"execution_hash\":\"0e1d8a0d494454b94ce4a2052a2f314bb6527b29c15c0d6c1c412b760546ac65\",\"event_count\":4,\"first_bad_event\":null,\"signer\":\"SHA256:tAXFyTXI8xtDaujAEcwJslAYc9/6FKcUkd2Lw0xDhPo\",\"withheld\":0}"},"type":"job_completed"}],"job_id":"job-60379026-c4f7-4892-8dc5-2856d0fddce3"}'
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
      - '22433'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:14 GMT
      server:
      - hertz
    status:
      code: 200
      message: OK
version: 1
