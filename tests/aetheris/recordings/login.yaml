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
      - 127.0.0.1:8081
      user-agent:
      - python-httpx/0.29.0
    method: GET
    uri: http://127.0.0.1:8081/api/agents/research/jobs?limit=20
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
      - Sat, 02 Jan 2027 14:09:05 GMT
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
    body: '{"username":"operator","password":"wrong"}'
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
      - 127.0.0.1:8081
      user-agent:
      - python-httpx/0.29.0
    method: POST
    uri: http://127.0.0.1:8081/api/login
  response:
    body:
      string: '{"code":401,"message":"incorrect Username or Password"}'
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
      - '55'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:05 GMT
      server:
      - hertz
      www-authenticate:
      - JWT realm=rag-api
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
      string: '{"code":200,"expire":"2027-01-02T15:09:05Z","token":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}'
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
      - Sat, 02 Jan 2027 14:09:05 GMT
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
    uri: http://127.0.0.1:8081/api/agents/research/jobs?limit=20
  response:
    body:
      string: '{"jobs":[],"total":0}'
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
      - '21'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 14:09:05 GMT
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
version: 1
