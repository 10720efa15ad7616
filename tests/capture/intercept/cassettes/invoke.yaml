interactions:
- request:
    body: '{"model":"SmolLM2-135M-Instruct","stream":false,"messages":[{"content":"Which
      order is this about? The kettle from order A1 arrived broken. Please refund
      order A1.","role":"user"}],"max_completion_tokens":64,"response_format":{"type":"json_schema","json_schema":{"schema":{"description":"The
      order that the customer wants refunded.","properties":{"order_id":{"enum":["A1","B2"],"title":"Order
      Id","type":"string"}},"required":["order_id"],"title":"Triage","type":"object","additionalProperties":false},"name":"Triage","strict":true}},"temperature":0.0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:18734/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n  \"order_id\":
        \"A1\"\n}\n\n"}}],"created":1798899786,"model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":51,"total_tokens":78,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-JqWk4kon6uijGGmL2qZUrNkO7kbgLM2i","timings":{"cache_n":0,"prompt_n":51,"prompt_ms":5394.912,"prompt_per_token_ms":105.78258823529413,"prompt_per_second":9.453351602398703,"predicted_n":27,"predicted_ms":27384.274,"predicted_per_token_ms":1014.2323703703704,"predicted_per_second":0.985967347536765}}'
    headers:
      access-control-allow-origin:
      - ''
      content-length:
      - '666'
      content-type:
      - application/json; charset=utf-8
      keep-alive:
      - timeout=5, max=100
      server:
      - llama.cpp
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-135M-Instruct","stream":false,"messages":[{"content":"Rewrite
      as one short, polite sentence: We refunded A1.","role":"user"}],"max_completion_tokens":64,"temperature":0.0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:18734/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We
        kindly request that you kindly refund the price of A1."}}],"created":1798899820,"model":"SmolLM2-135M-Instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":46,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":24}},"id":"chatcmpl-sXSpgeTSBti5wcDqEzOqFLfpF9g60hJh","timings":{"cache_n":24,"prompt_n":22,"prompt_ms":15896.28,"prompt_per_token_ms":722.5581818181819,"prompt_per_second":1.3839715958702286,"predicted_n":14,"predicted_ms":17984.836,"predicted_per_token_ms":1284.6311428571428,"predicted_per_second":0.778433564809821}}'
    headers:
      access-control-allow-origin:
      - ''
      content-length:
      - '693'
      content-type:
      - application/json; charset=utf-8
      keep-alive:
      - timeout=5, max=100
      server:
      - llama.cpp
    status:
      code: 200
      message: OK
version: 1
