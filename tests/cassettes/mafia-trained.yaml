interactions:
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"cautious\nSam: The
      table will not vote Sam out for us.\nMax: The table will not vote Max out for
      us.\nLee: The table will not vote Lee out for us.\nKim: The table will not vote
      Kim out for us.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":180449522,"stop":["\n"],"grammar":"root
      ::= (\" Kim\" | \" Lee\" | \" Max\" | \" Sam\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Kim"}}],"created":1798287249,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":58,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-4D2S3jn0XNVtBKvz7IrtQdXBL2Bt50E6","timings":{"cache_n":0,"prompt_n":58,"prompt_ms":1391.958,"prompt_per_token_ms":23.999275862068966,"prompt_per_second":41.66792388850813,"predicted_n":2,"predicted_ms":1076.439,"predicted_per_token_ms":1076.439,"predicted_per_second":0.9289890091310329}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"meek\nSam: I put
      the chance that Sam is Mafia at 25%.\nMax: I put the chance that Max is Mafia
      at 25%.\nLee: I put the chance that Lee is Mafia at 25%.\nKim: I put the chance
      that Kim is Mafia at 25%.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":1640536506,"stop":["\n"],"grammar":"root
      ::= (\" Kim\" | \" Lee\" | \" Max\" | \" Sam\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Lee"}}],"created":1798287249,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":77,"total_tokens":79,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-8ptzfgHQcutaR25TqZfHmqM9EJlIR0qF","timings":{"cache_n":0,"prompt_n":77,"prompt_ms":1076.087,"prompt_per_token_ms":13.975155844155845,"prompt_per_second":71.55555266442212,"predicted_n":2,"predicted_ms":100.209,"predicted_per_token_ms":100.209,"predicted_per_second":9.979143589897115}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"a hard-boiled detective
      novel: rain, neon, cigarette smoke and weary similes\nScene: Nightfall. The
      drill sergeant and the rancher go home.\nTell:"}],"max_tokens":70,"temperature":0.45,"seed":912036167,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        The drill sergeant''s boots made a soft crunch on the gravel, and the rancher
        put the cattle on the porch. The town had closed up the saloon."}}],"created":1798287250,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":36,"prompt_tokens":39,"total_tokens":75,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-PNgsgU3IF0Oz6MdBSPxSAVRKPdiEMUbU","timings":{"cache_n":0,"prompt_n":39,"prompt_ms":1390.279,"prompt_per_token_ms":35.64817948717949,"prompt_per_second":28.051923390916496,"predicted_n":36,"predicted_ms":2234.524,"predicted_per_token_ms":63.84354285714286,"predicted_per_second":15.66329115283613}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"a hard-boiled detective
      novel: rain, neon, cigarette smoke and weary similes\nScene: Morning. Sam the
      rancher is found dead.\nTell:"}],"max_tokens":70,"temperature":0.45,"seed":1871103275,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Sam lay dead under the fence, the barn door open. The cattle went by, and
        nobody said a word."}}],"created":1798287255,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":34,"total_tokens":58,"prompt_tokens_details":{"cached_tokens":21}},"id":"chatcmpl-7QB4eeGddBCfDm5q50A0thdjjmcGx2KW","timings":{"cache_n":21,"prompt_n":13,"prompt_ms":292.658,"prompt_per_token_ms":22.512153846153847,"prompt_per_second":44.420449808308675,"predicted_n":24,"predicted_ms":3661.03,"predicted_per_token_ms":159.17521739130436,"predicted_per_second":6.282385011868245}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"baker, warm and
      motherly, calls everybody dear\nPoint: You should know that I''m the Police
      Officer. I checked Sam and found that Sam is Mafia. On that, I accuse Sam.\nSay
      firmly:"}],"max_tokens":70,"temperature":0.3,"seed":1146142714,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        I''m the Police Officer, dears. I checked Sam, and Sam''s Mafia. I accuse
        Sam."}}],"created":1798287255,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":47,"total_tokens":72,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-orRlCJvKQValdTAIzwG6md1MSf6RjLz1","timings":{"cache_n":0,"prompt_n":47,"prompt_ms":792.675,"prompt_per_token_ms":16.86542553191489,"prompt_per_second":59.29290062131391,"predicted_n":25,"predicted_ms":3953.526,"predicted_per_token_ms":164.73024999999998,"predicted_per_second":6.070530458127758}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"cautious\nmake a
      false claim: A bold lie may turn the vote.\nturn on Sam: Sam is not one of ours,
      and the table may go along.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":289823877,"stop":["\n"],"grammar":"root
      ::= (\" make a false claim\" | \" turn on Sam\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        turn on Sam"}}],"created":1798287256,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":39,"total_tokens":43,"prompt_tokens_details":{"cached_tokens":4}},"id":"chatcmpl-X2jVPJXrs85uCbQcLvTS4iLxY2WYaeWS","timings":{"cache_n":4,"prompt_n":35,"prompt_ms":597.404,"prompt_per_token_ms":17.068685714285714,"prompt_per_second":58.586818970077196,"predicted_n":4,"predicted_ms":171.428,"predicted_per_token_ms":57.14266666666666,"predicted_per_second":17.50005833352778}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"gardener, placid,
      talks of weeds and flowers\nSam: I''m the Police Officer, dears. I checked Jo,
      and Jo''s Mafia. I accuse Jo.\nPoint: Nice try, Sam, but your result is false.
      It makes me think you are Mafia, Sam.\nSay hotly:"}],"max_tokens":70,"temperature":0.3,"seed":305022768,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        A good attempt, Sam, but your result is false. It''s true, I think you''re
        Mafia."}}],"created":1798287258,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":69,"total_tokens":94,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-3YX3WmbIAZlysxgixapLNwvef0GO5Dww","timings":{"cache_n":0,"prompt_n":69,"prompt_ms":1070.826,"prompt_per_token_ms":15.519217391304348,"prompt_per_second":64.43623894078029,"predicted_n":25,"predicted_ms":1109.139,"predicted_per_token_ms":46.214124999999996,"predicted_per_second":21.63840600682151}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"rash\naccept Sam''s
      claim: This news needs an answer.\naccuse Sam: Sam is not one of ours, and the
      table may go along.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":1822312944,"stop":["\n"],"grammar":"root
      ::= (\" accept Sam''s claim\" | \" accuse Sam\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        accuse Sam"}}],"created":1798287259,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":35,"total_tokens":38,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-jdfNOAqhwn6KYNxGQLTtEmRtQBkTTERg","timings":{"cache_n":0,"prompt_n":35,"prompt_ms":659.311,"prompt_per_token_ms":18.837457142857144,"prompt_per_second":53.08572130603008,"predicted_n":3,"predicted_ms":61.173,"predicted_per_token_ms":30.5865,"predicted_per_second":32.69416245729325}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"drill sergeant,
      barks short orders\nSam: A good attempt, Max, but your result is false. It''s
      true, I think you''re Mafia.\nPoint: I share Sam''s feeling. My suspect is Max.\nSay
      warily:"}],"max_tokens":70,"temperature":0.3,"seed":1998911175,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        I feel the same way as Sam! I suspect Max!"}}],"created":1798287261,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":56,"total_tokens":69,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-vTlYwFilGZorhIGsh8vAj3k6nFK7YMHY","timings":{"cache_n":0,"prompt_n":56,"prompt_ms":767.496,"prompt_per_token_ms":13.705285714285713,"prompt_per_second":72.96454965237604,"predicted_n":13,"predicted_ms":785.282,"predicted_per_token_ms":65.44016666666667,"predicted_per_second":15.281134675186745}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"meek\nprotest my
      innocence: They may believe me.\nturn on Sam: I know that Sam is Mafia.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":1918251429,"stop":["\n"],"grammar":"root
      ::= (\" protest my innocence\" | \" turn on Sam\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        turn on Sam"}}],"created":1798287261,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":30,"total_tokens":34,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-jZrSERCAAABmm8fIJx0zY5Gr9yb0PHvJ","timings":{"cache_n":0,"prompt_n":30,"prompt_ms":535.816,"prompt_per_token_ms":17.860533333333333,"prompt_per_second":55.9893694850471,"predicted_n":4,"predicted_ms":119.408,"predicted_per_token_ms":39.80266666666667,"predicted_per_second":25.12394479431864}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"baker, warm and
      motherly, calls everybody dear\nSam: I feel the same way as Max! I suspect Jo!\nPoint:
      Your gut needs a second opinion, Sam. Meanwhile, Max looks guilty to me.\nSay
      hotly:"}],"max_tokens":70,"temperature":0.3,"seed":1451802290,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Your gut smells of a sour loaf, Sam, dear. I''ll have a second opinion, and
        Max looks guilty to me."}}],"created":1798287263,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":51,"total_tokens":78,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-wnmjRsPdcREuvKmTnlouYvCMzxnY4BcE","timings":{"cache_n":0,"prompt_n":51,"prompt_ms":803.5,"prompt_per_token_ms":15.754901960784315,"prompt_per_second":63.47230864965775,"predicted_n":27,"predicted_ms":1089.1,"predicted_per_token_ms":41.888461538461534,"predicted_per_second":23.872922596639427}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"baker, warm and
      motherly, calls everybody dear\nSam: I feel the same way as Max! I suspect Jo!\nPoint:
      Your gut needs a second opinion, Sam. Meanwhile, Max looks guilty to me.\nSay
      hotly:"}],"max_tokens":70,"temperature":0.4,"seed":1445559015,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Your gut''s a bit too hot, Sam, dear! I''d like to have a second opinion,
        and Max looks guilty to me."}}],"created":1798287264,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":29,"prompt_tokens":51,"total_tokens":80,"prompt_tokens_details":{"cached_tokens":50}},"id":"chatcmpl-bxxR7DabnGLNZbjyM55DMjyBAfr79svY","timings":{"cache_n":50,"prompt_n":1,"prompt_ms":97.678,"prompt_per_token_ms":97.678,"prompt_per_second":10.237719855033887,"predicted_n":29,"predicted_ms":963.886,"predicted_per_token_ms":34.4245,"predicted_per_second":29.04907841798719}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"baker, warm and
      motherly, calls everybody dear\nSam: I feel the same way as Max! I suspect Jo!\nPoint:
      Your gut needs a second opinion, Sam. Meanwhile, Max looks guilty to me.\nSay
      hotly:"}],"max_tokens":70,"temperature":0.5,"seed":1304278585,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        That gut''s got a hole in it, Sam, dear, and I''d like to have another look.
        Max looks guilty, and that''s my opinion."}}],"created":1798287265,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":51,"total_tokens":84,"prompt_tokens_details":{"cached_tokens":50}},"id":"chatcmpl-IFliQJZbKPcWupgrRJUxhQNYzYbKDJAw","timings":{"cache_n":50,"prompt_n":1,"prompt_ms":32.487,"prompt_per_token_ms":32.487,"prompt_per_second":30.7815433865854,"predicted_n":33,"predicted_ms":975.642,"predicted_per_token_ms":30.4888125,"predicted_per_second":32.798915995826334}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"rash\nask Sam about
      Max: I want to hear from Sam.\nask whom Sam suspects: I want to hear from Sam.\naccuse
      Max: Max is not one of ours, and the table may go along.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":2123489506,"stop":["\n"],"grammar":"root
      ::= (\" accuse Max\" | \" ask Sam about Max\" | \" ask whom Sam suspects\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        accuse Max"}}],"created":1798287266,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":49,"total_tokens":52,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-LRGeVzHhanOwEjOnUUkgphbx60gjwhiJ","timings":{"cache_n":2,"prompt_n":47,"prompt_ms":595.822,"prompt_per_token_ms":12.677063829787235,"prompt_per_second":78.88261930576581,"predicted_n":3,"predicted_ms":76.404,"predicted_per_token_ms":38.202,"predicted_per_second":26.1766399664939}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"drill sergeant,
      barks short orders\nSam: Max looks guilty, and that''s my opinion.\nPoint: Nothing
      has changed my mind. I suspect Sam.\nSay warily:"}],"max_tokens":70,"temperature":0.3,"seed":2110042412,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        No change in my assessment! I still suspect Sam!"}}],"created":1798287267,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":41,"total_tokens":53,"prompt_tokens_details":{"cached_tokens":13}},"id":"chatcmpl-gcRmRj4m7jByMDBM9sVg2oAEGSlC3ayx","timings":{"cache_n":13,"prompt_n":28,"prompt_ms":313.726,"prompt_per_token_ms":11.2045,"prompt_per_second":89.24985496898567,"predicted_n":12,"predicted_ms":393.29,"predicted_per_token_ms":35.75363636363637,"predicted_per_second":27.969183045589766}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"sly\npromise to
      vote for Sam: I put the chance that Sam is Mafia at 84%.\naccuse Sam: I put
      the chance that Sam is Mafia at 84%.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":931401458,"stop":["\n"],"grammar":"root
      ::= (\" accuse Sam\" | \" promise to vote for Sam\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        accuse Sam"}}],"created":1798287268,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":48,"total_tokens":51,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-nlXc0fLFkdtv0EMkk4w0rntdm3EF4da7","timings":{"cache_n":0,"prompt_n":48,"prompt_ms":716.14,"prompt_per_token_ms":14.919583333333334,"prompt_per_second":67.026000502695,"predicted_n":3,"predicted_ms":89.74,"predicted_per_token_ms":44.87,"predicted_per_second":22.286605749944286}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"car dealer, a fast-talking
      salesman\nPoint: You all heard Sam''s report on Max. No doubt about it, Max
      is Mafia.\nSay firmly:"}],"max_tokens":70,"temperature":0.3,"seed":837661734,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Sam''s report on Max is in the window, folks! Max is Mafia, and you all know
        it!"}}],"created":1798287270,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":37,"total_tokens":62,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-MUT5ym8B7mpkmq3aOC14SToAMVdn0Dov","timings":{"cache_n":0,"prompt_n":37,"prompt_ms":679.936,"prompt_per_token_ms":18.37664864864865,"prompt_per_second":54.416886295180724,"predicted_n":25,"predicted_ms":1289.466,"predicted_per_token_ms":53.72774999999999,"predicted_per_second":18.612355812406065}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"gardener, placid,
      talks of weeds and flowers\nPoint: Listen, I''m the Police Officer. My check
      on Sam came back guilty. So I accuse Sam.\nSay firmly:"}],"max_tokens":70,"temperature":0.3,"seed":871045137,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        I''m the Police Officer, and I checked Sam. The result is guilty. I accuse
        Sam."}}],"created":1798287271,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":39,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ShM7PZ4RPs3PQaPtmCw2IqYhTCxdzf2j","timings":{"cache_n":0,"prompt_n":39,"prompt_ms":683.414,"prompt_per_token_ms":17.523435897435895,"prompt_per_second":57.066434108753995,"predicted_n":21,"predicted_ms":855.538,"predicted_per_token_ms":42.7769,"predicted_per_second":23.37710306263427}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"gardener, placid,
      talks of weeds and flowers\nPoint: Listen, I''m the Police Officer. My check
      on Sam came back guilty. So I accuse Sam.\nSay firmly:"}],"max_tokens":70,"temperature":0.4,"seed":535258453,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        I''m the Police Officer, and I checked Sam. The check came back guilty. I
        accuse Sam."}}],"created":1798287272,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":39,"total_tokens":61,"prompt_tokens_details":{"cached_tokens":38}},"id":"chatcmpl-wYmnrFzxwGAkJ6v0LeUV2HJWydwPn6Bb","timings":{"cache_n":38,"prompt_n":1,"prompt_ms":30.786,"prompt_per_token_ms":30.786,"prompt_per_second":32.48229714805431,"predicted_n":22,"predicted_ms":795.064,"predicted_per_token_ms":37.860190476190475,"predicted_per_second":26.412968012637975}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"gardener, placid,
      talks of weeds and flowers\nPoint: Listen, I''m the Police Officer. My check
      on Sam came back guilty. So I accuse Sam.\nSay firmly:"}],"max_tokens":70,"temperature":0.5,"seed":1641103129,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Just a minute, I''m the Police Officer. I checked Sam, and the check said
        guilty. I accuse Sam."}}],"created":1798287273,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":39,"total_tokens":64,"prompt_tokens_details":{"cached_tokens":38}},"id":"chatcmpl-qYj9nrMvEAmYSHJLlUoR2ziGq3BQ910n","timings":{"cache_n":38,"prompt_n":1,"prompt_ms":34.472,"prompt_per_token_ms":34.472,"prompt_per_second":29.00905082385704,"predicted_n":25,"predicted_ms":1034.892,"predicted_per_token_ms":43.1205,"predicted_per_second":23.190825709349383}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"meek\nanswer Sam:
      I have been accused.\nanswer Max: I have been accused.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":1633676584,"stop":["\n"],"grammar":"root
      ::= (\" answer Max\" | \" answer Sam\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        answer Max"}}],"created":1798287274,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":23,"total_tokens":26,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-1Pfav7reLq8owYKKzHZkaOaH3Z2nFq6V","timings":{"cache_n":0,"prompt_n":23,"prompt_ms":432.271,"prompt_per_token_ms":18.794391304347826,"prompt_per_second":53.20736297369011,"predicted_n":3,"predicted_ms":58.633,"predicted_per_token_ms":29.3165,"predicted_per_second":34.11048385721352}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"baker, warm and
      motherly, calls everybody dear\nPoint: You''re barking up the wrong tree, Sam.
      Like it or not, I''m innocent.\nSay calmly:"}],"max_tokens":70,"temperature":0.3,"seed":61646173,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        You''re chasing the wrong oven, Sam, dear. I''m innocent, and you may as well
        eat it."}}],"created":1798287275,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":37,"total_tokens":61,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-2I0tNlXM57I9tVHSLHqqv7XMwYTDUpkI","timings":{"cache_n":0,"prompt_n":37,"prompt_ms":491.702,"prompt_per_token_ms":13.289243243243243,"prompt_per_second":75.24882957563727,"predicted_n":24,"predicted_ms":861.8,"predicted_per_token_ms":37.4695652173913,"predicted_per_second":26.688326757948484}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"sly\naccuse Sam:
      I put the chance that Sam is Mafia at 50%.\nweigh the two claims: This news
      needs an answer.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":1513278982,"stop":["\n"],"grammar":"root
      ::= (\" accuse Sam\" | \" weigh the two claims\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        weigh the two claims"}}],"created":1798287276,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":38,"total_tokens":43,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-0QFXVRFCprWsb4LMcijlIf6320z7dfK4","timings":{"cache_n":0,"prompt_n":38,"prompt_ms":482.708,"prompt_per_token_ms":12.702842105263159,"prompt_per_second":78.72254033494369,"predicted_n":5,"predicted_ms":191.775,"predicted_per_token_ms":47.94375,"predicted_per_second":20.857776039629773}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"car dealer, a fast-talking
      salesman\nSam: I checked Max, and the check said guilty. I accuse Max.\nPoint:
      So now we have two claims, from Sam and from Max. I will vote for Max.\nSay
      warily:"}],"max_tokens":70,"temperature":0.3,"seed":2093510720,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Two claims, folks, and Sam''s claim is the bigger one. Max gets my vote."}}],"created":1798287278,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":54,"total_tokens":74,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-2ccOADT79dsN2OhjgLTfBu2BsCiQipK2","timings":{"cache_n":0,"prompt_n":54,"prompt_ms":805.808,"prompt_per_token_ms":14.92237037037037,"prompt_per_second":67.01348211981018,"predicted_n":20,"predicted_ms":1692.383,"predicted_per_token_ms":89.07278947368421,"predicted_per_second":11.22677313586818}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"cautious\nprotest
      my innocence: They may believe me.\nturn on Sam: Sam is not one of ours, and
      the table may go along.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":167693329,"stop":["\n"],"grammar":"root
      ::= (\" protest my innocence\" | \" turn on Sam\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        turn on Sam"}}],"created":1798287279,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":36,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-q7LHVm5BdEXo48g2ep4rJdRqP4yQq2nJ","timings":{"cache_n":0,"prompt_n":36,"prompt_ms":519.723,"prompt_per_token_ms":14.436749999999998,"prompt_per_second":69.26766758446327,"predicted_n":4,"predicted_ms":97.214,"predicted_per_token_ms":32.404666666666664,"predicted_per_second":30.859752710514947}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"gardener, placid,
      talks of weeds and flowers\nSam: Two claims, folks, and Jo''s claim is the bigger
      one. Max gets my vote.\nPoint: One last word, then. My own suspect is Max.\nSay
      desperately:"}],"max_tokens":70,"temperature":0.3,"seed":477945686,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        One last word, then! I suspect Max!"}}],"created":1798287280,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":52,"total_tokens":63,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-o0Du6LFET6qRIIELwuawxHODh40pxSnr","timings":{"cache_n":0,"prompt_n":52,"prompt_ms":820.937,"prompt_per_token_ms":15.78725,"prompt_per_second":63.34225403410981,"predicted_n":11,"predicted_ms":511.957,"predicted_per_token_ms":51.1957,"predicted_per_second":19.532890457597027}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"meek\nturn on Sam:
      I know that Sam is Mafia.\nwarn the table: They may think again.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":1435860015,"stop":["\n"],"grammar":"root
      ::= (\" turn on Sam\" | \" warn the table\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        turn on Sam"}}],"created":1798287281,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":29,"total_tokens":33,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-XBHMgPh5tNRqlUcPGxYpdWxSdKQWHIZa","timings":{"cache_n":0,"prompt_n":29,"prompt_ms":551.474,"prompt_per_token_ms":19.01634482758621,"prompt_per_second":52.58634133250162,"predicted_n":4,"predicted_ms":117.143,"predicted_per_token_ms":39.047666666666665,"predicted_per_second":25.60972486618919}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"baker, warm and
      motherly, calls everybody dear\nSam: One last word, then! I suspect Jo!\nPoint:
      Stop and think, all of you. You look guilty yourself, Sam.\nSay desperately:"}],"max_tokens":70,"temperature":0.3,"seed":1513017318,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Oh, Sam, Sam, dear, you look guilty too! Come and think, all of you, before
        you put it in the oven!"}}],"created":1798287283,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":30,"prompt_tokens":46,"total_tokens":76,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-Ok6BZjksfoExSyKoZlED5uvkbE0Hyu20","timings":{"cache_n":0,"prompt_n":46,"prompt_ms":819.47,"prompt_per_token_ms":17.814565217391305,"prompt_per_second":56.13384260558654,"predicted_n":30,"predicted_ms":1234.158,"predicted_per_token_ms":42.5571724137931,"predicted_per_second":23.497801740133763}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"gardener, placid,
      talks of weeds and flowers\nPoint: I still think Sam is Mafia.\nSay briefly:"}],"max_tokens":70,"temperature":0.3,"seed":1027599038,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        I keep thinking Sam''s Mafia."}}],"created":1798287285,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":27,"total_tokens":37,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-OjaIbZz1XguMvXVOTKb2zqKXsdd0dP9G","timings":{"cache_n":12,"prompt_n":15,"prompt_ms":837.888,"prompt_per_token_ms":55.8592,"prompt_per_second":17.902153987167733,"predicted_n":10,"predicted_ms":989.582,"predicted_per_token_ms":109.95355555555555,"predicted_per_second":9.094749096082992}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"drill sergeant,
      barks short orders\nPoint: I stand by it: I suspect Sam.\nSay briefly:"}],"max_tokens":70,"temperature":0.3,"seed":1410667686,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        I stand by it! I suspect Sam!"}}],"created":1798287285,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":26,"total_tokens":36,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-SXUGtG87Cpd5p1iQdV6GACCVVdAqPfw9","timings":{"cache_n":0,"prompt_n":26,"prompt_ms":837.598,"prompt_per_token_ms":32.21530769230769,"prompt_per_second":31.04114384227279,"predicted_n":10,"predicted_ms":989.637,"predicted_per_token_ms":109.95966666666666,"predicted_per_second":9.09424364691296}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"car dealer, a fast-talking
      salesman\nPoint: We have Sam''s word against Max. For that reason I suspect
      Max.\nSay briefly:"}],"max_tokens":70,"temperature":0.3,"seed":2048324897,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Sam''s word against Max, folks! So I suspect Max!"}}],"created":1798287286,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":32,"total_tokens":46,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-kJpmP7Q0GAtFtQvbTmWeMn7frzvzOwlm","timings":{"cache_n":0,"prompt_n":32,"prompt_ms":341.789,"prompt_per_token_ms":10.68090625,"prompt_per_second":93.62501426318578,"predicted_n":14,"predicted_ms":2156.204,"predicted_per_token_ms":165.86184615384616,"predicted_per_second":6.029114128347781}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"baker, warm and
      motherly, calls everybody dear\nPoint: I still think Sam is Mafia.\nSay briefly:"}],"max_tokens":70,"temperature":0.3,"seed":230503709,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Sam''s Mafia, dear, still. I''m not changing my mind."}}],"created":1798287286,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":27,"total_tokens":45,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-BSvvfRwmOJDjWp5wTseSktY9IamYhPeI","timings":{"cache_n":12,"prompt_n":15,"prompt_ms":837.387,"prompt_per_token_ms":55.825799999999994,"prompt_per_second":17.91286466114234,"predicted_n":18,"predicted_ms":1850.415,"predicted_per_token_ms":108.84794117647058,"predicted_per_second":9.187128292842416}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"drill sergeant,
      barks short orders\nPoint: I stand by it: I suspect Sam.\nSay briefly:"}],"max_tokens":70,"temperature":0.4,"seed":1997796921,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        No change! I still suspect Sam!"}}],"created":1798287286,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":26,"total_tokens":35,"prompt_tokens_details":{"cached_tokens":25}},"id":"chatcmpl-g5S3k8p200w0j0mZAyJjrrM7r3Fbpu3w","timings":{"cache_n":25,"prompt_n":1,"prompt_ms":104.357,"prompt_per_token_ms":104.357,"prompt_per_second":9.582490872677443,"predicted_n":9,"predicted_ms":764.455,"predicted_per_token_ms":95.556875,"predicted_per_second":10.464971777279237}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"drill sergeant,
      barks short orders\nPoint: I stand by it: I suspect Sam.\nSay briefly:"}],"max_tokens":70,"temperature":0.5,"seed":1432539184,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        No change! I suspect Sam!"}}],"created":1798287287,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":26,"total_tokens":34,"prompt_tokens_details":{"cached_tokens":25}},"id":"chatcmpl-TBjrgzJ5vjOKG2GMLIk7NgFzKy0gGG6s","timings":{"cache_n":25,"prompt_n":1,"prompt_ms":41.838,"prompt_per_token_ms":41.838,"prompt_per_second":23.901716143219083,"predicted_n":8,"predicted_ms":280.097,"predicted_per_token_ms":40.01385714285714,"predicted_per_second":24.99134228499413}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"a hard-boiled detective
      novel: rain, neon, cigarette smoke and weary similes\nScene: Nobody has won,
      and everybody is tired.\nTell:"}],"max_tokens":70,"temperature":0.45,"seed":639801440,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Nobody had won, and the crowd was fed the same old story. Everybody was tired,
        and the rain went on."}}],"created":1798287290,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":33,"total_tokens":58,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-NoMvZGSPmP802J2othf1gQiaCQKKGUo9","timings":{"cache_n":0,"prompt_n":33,"prompt_ms":441.807,"prompt_per_token_ms":13.38809090909091,"prompt_per_second":74.69324840937333,"predicted_n":25,"predicted_ms":2802.251,"predicted_per_token_ms":116.76045833333335,"predicted_per_second":8.5645432903762}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"a hard-boiled detective
      novel: rain, neon, cigarette smoke and weary similes\nScene: Dusk. Sam the baker
      is jailed. Max the gardener led the charge. Sam was not a killer.\nTell:"}],"max_tokens":70,"temperature":0.45,"seed":510520055,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Sam was taken to the cells, and the bakery door shut. Max had pulled a good
        weed, and it was no killer."}}],"created":1798287290,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":47,"total_tokens":74,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-0Ef9U29akPh7eNcRSiRdEHY58DSfvd3a","timings":{"cache_n":0,"prompt_n":47,"prompt_ms":727.165,"prompt_per_token_ms":15.471595744680851,"prompt_per_second":64.6345739962732,"predicted_n":27,"predicted_ms":2175.613,"predicted_per_token_ms":83.67742307692308,"predicted_per_second":11.950654826938433}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
