interactions:
- request:
    body: '{"model":"SmolLM2-135M-Instruct","stream":true,"messages":[{"content":"Which
      order is this about? The kettle from order A1 arrived broken. Please refund
      order A1.","role":"user"}],"max_completion_tokens":64,"response_format":{"type":"json_schema","json_schema":{"schema":{"description":"The
      order that the customer wants refunded.","properties":{"order_id":{"enum":["A1","B2"],"title":"Order
      Id","type":"string"}},"required":["order_id"],"title":"Triage","type":"object","additionalProperties":false},"name":"Triage","strict":true}},"stream_options":{"include_usage":true},"temperature":0.0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:18734/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899839,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798899849,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n "}}],"created":1798899850,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798899850,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"order"}}],"created":1798899851,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1798899853,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"id"}}],"created":1798899854,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798899855,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798899856,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798899857,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798899858,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798899860,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798899861,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798899862,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798899864,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798899865,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899871,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798899871,"id":"chatcmpl-TPnJfUhzuzdA1AMinxiQOWusuTWjeMU1","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":51,"total_tokens":78,"prompt_tokens_details":{"cached_tokens":50}},"timings":{"cache_n":50,"prompt_n":1,"prompt_ms":1305.963,"prompt_per_token_ms":1305.963,"prompt_per_second":0.7657184774760082,"predicted_n":27,"predicted_ms":32800.01,"predicted_per_token_ms":1214.8151851851853,"predicted_per_second":0.823170480740707}}


        data: [DONE]


        '
    headers:
      access-control-allow-origin:
      - ''
      content-type:
      - text/event-stream
      keep-alive:
      - timeout=5, max=100
      server:
      - llama.cpp
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-135M-Instruct","stream":true,"messages":[{"content":"Rewrite
      as one short, polite sentence: We refunded A1.","role":"user"}],"max_completion_tokens":64,"stream_options":{"include_usage":true},"temperature":0.0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:18734/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899873,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798899873,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" kindly"}}],"created":1798899874,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" request"}}],"created":1798899875,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798899876,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798899876,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" kindly"}}],"created":1798899877,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" refund"}}],"created":1798899878,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798899879,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" price"}}],"created":1798899880,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798899881,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" A"}}],"created":1798899881,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798899883,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899883,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899884,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798899884,"id":"chatcmpl-gqg5zIdcI1YSwDgg7prWp1a1CGVmN57b","model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":46,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":45}},"timings":{"cache_n":45,"prompt_n":1,"prompt_ms":1017.932,"prompt_per_token_ms":1017.932,"prompt_per_second":0.9823838920477989,"predicted_n":14,"predicted_ms":11284.427,"predicted_per_token_ms":806.0305,"predicted_per_second":1.2406478414898692}}


        data: [DONE]


        '
    headers:
      access-control-allow-origin:
      - ''
      content-type:
      - text/event-stream
      keep-alive:
      - timeout=5, max=100
      server:
      - llama.cpp
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
version: 1
