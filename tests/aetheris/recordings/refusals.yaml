interactions:
- request:
    body: '{"message":"hello"}'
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
      - dcdb2f31-07f5-41ad-b002-80416c773934
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/agents/nobody/message
  response:
    body:
      string: '{"error":"Agent not found"}'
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
      - '27'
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
      code: 404
      message: Not Found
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
    uri: http://127.0.0.1:8080/api/jobs/job-none
  response:
    body:
      string: "{\"error\":\"\u4EFB\u52A1not found\"}"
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
      - '27'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:04 GMT
      server:
      - hertz
    status:
      code: 404
      message: Not Found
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
      - 127.0.0.1:8080
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/jobs/job-none/stop
  response:
    body:
      string: '{"error":"permission denied"}'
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
      - '29'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:04 GMT
      server:
      - hertz
    status:
      code: 403
      message: Forbidden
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
      - 127.0.0.1:8080
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/jobs/job-none/export
  response:
    body:
      string: '{"error":"permission denied"}'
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
      - '29'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:04 GMT
      server:
      - hertz
    status:
      code: 403
      message: Forbidden
- request:
    body: '{"node_id":"knowledge.search-33f4a52f8df5dbc35cf51b9b","session_id":"","input":{"query":"fusion"}}'
    headers:
      accept:
      - '*/*'
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '98'
      content-type:
      - application/json
      host:
      - 127.0.0.1:8080
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8080/api/jobs/job-none/runtime/tools/knowledge.search/invoke
  response:
    body:
      string: '{"error":"permission denied"}'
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
      - '29'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:04 GMT
      server:
      - hertz
    status:
      code: 403
      message: Forbidden
version: 1
