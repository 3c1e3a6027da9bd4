interactions:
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
        Sam"}}],"created":1798613513,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":77,"total_tokens":79,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-0CVm9SkUYu5GsFj6MdQjjH6KUD7U2uNX","timings":{"cache_n":0,"prompt_n":77,"prompt_ms":1028.326,"prompt_per_token_ms":13.354883116883117,"prompt_per_second":74.8789780672666,"predicted_n":2,"predicted_ms":393.903,"predicted_per_token_ms":393.903,"predicted_per_second":2.5386960749219982}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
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
        Sam"}}],"created":1798613513,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":58,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-prEBVzVaoy1SDeYMAK9OVx9UIvSby9lc","timings":{"cache_n":0,"prompt_n":58,"prompt_ms":393.678,"prompt_per_token_ms":6.787551724137931,"prompt_per_second":147.3285273751645,"predicted_n":2,"predicted_ms":40.482,"predicted_per_token_ms":40.482,"predicted_per_second":24.702336841065165}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"a hard-boiled detective
      novel: rain, neon, cigarette smoke and weary similes\nScene: Nightfall. Everybody
      goes home.\nUse: the drill sergeant went to bed at attention, boots still on\nUse:
      the rancher chained the gate and counted the herd by lantern\nUse: the neon
      flickered like it knew something and was scared to talk\nTell:"}],"max_tokens":90,"temperature":0.2,"seed":1508929084,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Night fell, and everybody went home. The drill sergeant went to bed at attention,
        boots still on. The rancher chained the gate and counted the herd by lantern.
        The neon flickered like it knew something and was scared to talk."}}],"created":1798613514,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":54,"prompt_tokens":82,"total_tokens":136,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-OG1e9mi9YN7PaNXnEpn9mLsy0G6p52f7","timings":{"cache_n":0,"prompt_n":82,"prompt_ms":1027.148,"prompt_per_token_ms":12.526195121951218,"prompt_per_second":79.83270181122877,"predicted_n":54,"predicted_ms":1460.864,"predicted_per_token_ms":27.563471698113208,"predicted_per_second":36.2799001139052}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"meek\nreveal my
      checks: What I know would narrow the search.\nask whom Sam suspects: I want
      to hear from Sam.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":369510908,"stop":["\n"],"grammar":"root
      ::= (\" ask whom Sam suspects\" | \" reveal my checks\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        reveal my checks"}}],"created":1798613515,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":32,"total_tokens":36,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-2W2qPnTAnNoDVggg6L3nLwanxL8UtSU4","timings":{"cache_n":0,"prompt_n":32,"prompt_ms":223.974,"prompt_per_token_ms":6.9991875,"prompt_per_second":142.87372641467314,"predicted_n":4,"predicted_ms":96.623,"predicted_per_token_ms":32.20766666666667,"predicted_per_second":31.048508119184874}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"baker, warm and
      motherly, calls everybody dear\nPoint: I''m the Police Officer. I investigated
      Sam, and the result was clear.\nUse: I''ve had more than flour under this apron
      all along\nSay firmly:"}],"max_tokens":80,"temperature":0.3,"seed":1687970699,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        I''m the Police Officer, dears. I investigated Sam, and the result was clear.
        I''ve had more than flour under this apron all along."}}],"created":1798613517,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":49,"total_tokens":82,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-Qxo75VbXGou9mcM7uUs5OFyIToPOq49P","timings":{"cache_n":0,"prompt_n":49,"prompt_ms":473.31,"prompt_per_token_ms":9.65938775510204,"prompt_per_second":103.5262301662758,"predicted_n":33,"predicted_ms":1201.243,"predicted_per_token_ms":37.53884375,"predicted_per_second":26.639073026856348}}'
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
      drill sergeant is found dead.\nUse: one boot stood polished beside the bunk,
      the other still muddy\nUse: somewhere a telephone rang and rang in an empty
      room\nTell:"}],"max_tokens":90,"temperature":0.2,"seed":1974338756,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Sam the drill sergeant was found dead in the morning rain, and one boot stood
        polished beside the bunk, the other still muddy. Somewhere a telephone rang
        and rang in an empty room."}}],"created":1798613517,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":41,"prompt_tokens":64,"total_tokens":105,"prompt_tokens_details":{"cached_tokens":21}},"id":"chatcmpl-qNGfXxCwQRgqsas2Cz8enNuH9OjAyun5","timings":{"cache_n":21,"prompt_n":43,"prompt_ms":282.71,"prompt_per_token_ms":6.574651162790698,"prompt_per_second":152.0993243960242,"predicted_n":41,"predicted_ms":2218.27,"predicted_per_token_ms":55.45675,"predicted_per_second":18.03207003656002}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"sly\naccept Sam''s
      claim: This news needs an answer.\naccuse Max: I put the chance that Max is
      Mafia at 72%.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":1112534988,"stop":["\n"],"grammar":"root
      ::= (\" accept Sam''s claim\" | \" accuse Max\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        accept Sam''s claim"}}],"created":1798613518,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":37,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-2XFIrsZwiwrGXnvBlzQZAIQLZXF3G3iZ","timings":{"cache_n":0,"prompt_n":37,"prompt_ms":287.25,"prompt_per_token_ms":7.763513513513513,"prompt_per_second":128.8076588337685,"predicted_n":5,"predicted_ms":87.24,"predicted_per_token_ms":21.81,"predicted_per_second":45.850527281063734}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"car dealer, a fast-talking
      salesman\nSam: I''m the Police Officer. I investigated Max, and the result was
      clear.\nPoint: That took courage, Sam. Your claim stands until somebody disputes
      it.\nSay calmly:"}],"max_tokens":80,"temperature":0.3,"seed":1082545413,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        That took some courage, Sam, folks. Your claim stands till somebody disputes
        it."}}],"created":1798613518,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":50,"total_tokens":68,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-5qDPslo7BxLVuNbhcg9qEOXDTgjmYrKW","timings":{"cache_n":0,"prompt_n":50,"prompt_ms":365.306,"prompt_per_token_ms":7.30612,"prompt_per_second":136.87155425862153,"predicted_n":18,"predicted_ms":352.867,"predicted_per_token_ms":20.756882352941176,"predicted_per_second":48.17679182241467}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"stubborn\naccuse
      Sam: I put the chance that Sam is Mafia at 45%.\naccuse Max: I put the chance
      that Max is Mafia at 45%.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":716524532,"stop":["\n"],"grammar":"root
      ::= (\" accuse Max\" | \" accuse Sam\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        accuse Sam"}}],"created":1798613519,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":45,"total_tokens":48,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-p5DBTIHnvsKjU0Pm0DUwT7pUqozNEORq","timings":{"cache_n":0,"prompt_n":45,"prompt_ms":325.029,"prompt_per_token_ms":7.2228666666666665,"prompt_per_second":138.4491845343031,"predicted_n":3,"predicted_ms":42.561,"predicted_per_token_ms":21.2805,"predicted_per_second":46.9913770823054}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"rancher, drawls
      like a cowgirl\nSam: That took courage, Max. Your claim stands until somebody
      disputes it.\nPoint: Smooth words, Sam, but my gut says you are Mafia.\nUse:
      somethin'' in this herd ain''t mooin'' right\nSay warily:"}],"max_tokens":80,"temperature":0.3,"seed":1423757019,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Smooth words, Sam, but I gotta say, I reckon you''re Mafia. Somethin'' in
        this herd ain''t mooin'' right."}}],"created":1798613520,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":37,"prompt_tokens":68,"total_tokens":105,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-gzA4xnxtcIdGY2kq6gCaItnKDhwN8mW5","timings":{"cache_n":0,"prompt_n":68,"prompt_ms":530.321,"prompt_per_token_ms":7.798838235294118,"prompt_per_second":128.22422645906911,"predicted_n":37,"predicted_ms":880.257,"predicted_per_token_ms":24.451583333333332,"predicted_per_second":40.89714708318139}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"rancher, drawls
      like a cowgirl\nSam: That took courage, Max. Your claim stands until somebody
      disputes it.\nPoint: Smooth words, Sam, but my gut says you are Mafia.\nUse:
      somethin'' in this herd ain''t mooin'' right\nSay warily:"}],"max_tokens":80,"temperature":0.4,"seed":128859979,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Smooth words, Sam, but my gut says you''re Mafia. Somethin'' in this herd
        ain''t mooin'' right."}}],"created":1798613521,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":68,"total_tokens":100,"prompt_tokens_details":{"cached_tokens":67}},"id":"chatcmpl-nubhtjdYN2HzlwM21VskRnyZ5F21HbAz","timings":{"cache_n":67,"prompt_n":1,"prompt_ms":23.949,"prompt_per_token_ms":23.949,"prompt_per_second":41.75539688504739,"predicted_n":32,"predicted_ms":791.949,"predicted_per_token_ms":25.54674193548387,"predicted_per_second":39.1439347735776}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"sly\nturn on Sam:
      I put the chance that Sam is Mafia at 72%.\nrebut the charge: The charge is
      weak.\nprotest my innocence: They may believe me.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":2015884189,"stop":["\n"],"grammar":"root
      ::= (\" protest my innocence\" | \" rebut the charge\" | \" turn on Sam\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        turn on Sam"}}],"created":1798613521,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":47,"total_tokens":51,"prompt_tokens_details":{"cached_tokens":3}},"id":"chatcmpl-ERz5XR4cPInndVirOpdisISBJ8WWS0Fr","timings":{"cache_n":3,"prompt_n":44,"prompt_ms":347.613,"prompt_per_token_ms":7.9002954545454545,"prompt_per_second":126.57754456824112,"predicted_n":4,"predicted_ms":73.464,"predicted_per_token_ms":24.488,"predicted_per_second":40.836327997386476}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"car dealer, a fast-talking
      salesman\nSam: Smooth words, Jo, but my gut says you are Mafia.\nPoint: Your
      gut needs a second opinion, Sam. I still think Max is Mafia.\nUse: whoever bought
      that tale should come and see my vans\nSay hotly:"}],"max_tokens":80,"temperature":0.3,"seed":1241652606,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Hey, Sam, your gut needs a second opinion! Whoever bought that tale should
        come and see my vans! I still think Max is Mafia!"}}],"created":1798613523,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":34,"prompt_tokens":68,"total_tokens":102,"prompt_tokens_details":{"cached_tokens":13}},"id":"chatcmpl-enxF3XEroRdhEhV54peqy6JmaB5WBCVN","timings":{"cache_n":13,"prompt_n":55,"prompt_ms":437.967,"prompt_per_token_ms":7.9630363636363635,"prompt_per_second":125.58023778047206,"predicted_n":34,"predicted_ms":824.901,"predicted_per_token_ms":24.997,"predicted_per_second":40.00480057606913}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"cautious\nask Sam
      about Max: I want to hear from Sam.\nanswer Max: I have been accused.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":871045137,"stop":["\n"],"grammar":"root
      ::= (\" answer Max\" | \" ask Sam about Max\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        answer Max"}}],"created":1798613523,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":28,"total_tokens":31,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-vTaKsaKn2x0ptZtqJg69N57BTJjploNS","timings":{"cache_n":0,"prompt_n":28,"prompt_ms":230.155,"prompt_per_token_ms":8.219821428571429,"prompt_per_second":121.65714409854229,"predicted_n":3,"predicted_ms":53.498,"predicted_per_token_ms":26.749,"predicted_per_second":37.384575124303716}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"gardener, placid,
      talks of weeds and flowers\nSam: Your gut needs a second opinion, Max. I still
      think Jo is Mafia.\nPoint: You''d throw me out on a feeling, Sam? I am on the
      town''s side.\nUse: that notion has shallower roots than my radishes\nSay calmly:"}],"max_tokens":80,"temperature":0.3,"seed":266451054,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        That notion has shallower roots than my radishes. So you''d throw me out on
        a feeling, Sam? I''m on the town''s side."}}],"created":1798613524,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":71,"total_tokens":103,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-hqD7Bgcpe4jA4XNsXBd4FxkK1H1gkd1x","timings":{"cache_n":0,"prompt_n":71,"prompt_ms":551.774,"prompt_per_token_ms":7.771464788732394,"prompt_per_second":128.67587091816577,"predicted_n":32,"predicted_ms":779.208,"predicted_per_token_ms":25.13574193548387,"predicted_per_second":39.7839857907003}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"gardener, placid,
      talks of weeds and flowers\nSam: Your gut needs a second opinion, Max. I still
      think Jo is Mafia.\nPoint: You''d throw me out on a feeling, Sam? I am on the
      town''s side.\nUse: that notion has shallower roots than my radishes\nSay calmly:"}],"max_tokens":80,"temperature":0.4,"seed":1690234387,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        That notion has shallower roots than my radishes, Sam. So you''d throw me
        out on a feeling, eh? I''m on the town''s side."}}],"created":1798613525,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":71,"total_tokens":106,"prompt_tokens_details":{"cached_tokens":70}},"id":"chatcmpl-0N2pLxMv3MiAIN4kKBf607daXuMG8eE1","timings":{"cache_n":70,"prompt_n":1,"prompt_ms":24.154,"prompt_per_token_ms":24.154,"prompt_per_second":41.401010184648506,"predicted_n":35,"predicted_ms":840.321,"predicted_per_token_ms":24.715323529411766,"predicted_per_second":40.460728697723845}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"meek\nSam: I put
      the chance that Sam is Mafia at 50%.\nMax: I put the chance that Max is Mafia
      at 50%.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":1362117870,"stop":["\n"],"grammar":"root
      ::= (\" Max\" | \" Sam\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Max"}}],"created":1798613526,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":41,"total_tokens":43,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-WF0dkfqMsm9syg0aBQRjRdteCIWExCWB","timings":{"cache_n":0,"prompt_n":41,"prompt_ms":671.941,"prompt_per_token_ms":16.38880487804878,"prompt_per_second":61.017261932223214,"predicted_n":2,"predicted_ms":50.0,"predicted_per_token_ms":50.0,"predicted_per_second":20.0}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"cautious\nSam: Sam
      is not one of ours, and the table may go along.\nMax: Max is not one of ours,
      and the table may go along.\nPick:"}],"max_tokens":20,"temperature":0.3,"seed":320052614,"stop":["\n"],"grammar":"root
      ::= (\" Max\" | \" Sam\")"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Max"}}],"created":1798613526,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":40,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":4}},"id":"chatcmpl-CS3Zd85ZIPme4QD228smIZOr4txHpLwx","timings":{"cache_n":4,"prompt_n":36,"prompt_ms":672.039,"prompt_per_token_ms":18.667749999999998,"prompt_per_second":53.568319695731944,"predicted_n":2,"predicted_ms":50.003,"predicted_per_token_ms":50.003,"predicted_per_second":19.99880007199568}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"rancher, drawls
      like a cowgirl\nPoint: I stand by it: I suspect Sam.\nSay briefly:"}],"max_tokens":80,"temperature":0.3,"seed":909481442,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        I stand by it, folks. I suspect Sam."}}],"created":1798613527,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":26,"total_tokens":38,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-PcUfTL3FXPgVeEzkxsimwTCTRgDfmmSC","timings":{"cache_n":0,"prompt_n":26,"prompt_ms":671.823,"prompt_per_token_ms":25.839346153846154,"prompt_per_second":38.70066967043403,"predicted_n":12,"predicted_ms":1137.642,"predicted_per_token_ms":103.42200000000001,"predicted_per_second":9.669122623813115}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"car dealer, a fast-talking
      salesman\nPoint: I stand by it: I suspect Sam.\nUse: nobody waxes a car that
      hard unless there''s rust\nSay briefly:"}],"max_tokens":80,"temperature":0.3,"seed":659705326,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Nobody waxes a car that hard unless there''s rust. I stand by it, folks. I
        suspect Sam."}}],"created":1798613528,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":40,"total_tokens":64,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-pfuTsaniEN70U3azOpzkjosZO6cioxHo","timings":{"cache_n":11,"prompt_n":29,"prompt_ms":267.771,"prompt_per_token_ms":9.23348275862069,"prompt_per_second":108.30149642791788,"predicted_n":24,"predicted_ms":2408.304,"predicted_per_token_ms":104.7088695652174,"predicted_per_second":9.55028933224377}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"baker, warm and
      motherly, calls everybody dear\nPoint: We knew next to nothing, yet Sam rushed
      at Max. It makes Sam look guilty.\nSay briefly:"}],"max_tokens":80,"temperature":0.3,"seed":638948224,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        We knew next to nothing, dears, yet Sam rushed at Max. Makes me feel guilty,
        Sam."}}],"created":1798613528,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":36,"total_tokens":59,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-hj9UcURk6f9DXfCNNS9FhK19gTmw42Fm","timings":{"cache_n":0,"prompt_n":36,"prompt_ms":608.492,"prompt_per_token_ms":16.902555555555555,"prompt_per_second":59.162651275612504,"predicted_n":23,"predicted_ms":1155.898,"predicted_per_token_ms":52.540818181818175,"predicted_per_second":19.032821235091678}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"gardener, placid,
      talks of weeds and flowers\nPoint: Of all people, Sam picked on me. I think
      Sam is Mafia.\nUse: give a seedling time and it shows whether it''s a thistle\nSay
      briefly:"}],"max_tokens":80,"temperature":0.3,"seed":60402080,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Give a seedling time and it shows whether it''s a thistle. Of all people,
        Sam picked on me. I think Sam''s Mafia."}}],"created":1798613528,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":51,"total_tokens":83,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-rpHtDKezDR8jECXBsTksgAwtgwFjRdFS","timings":{"cache_n":0,"prompt_n":51,"prompt_ms":608.584,"prompt_per_token_ms":11.933019607843136,"prompt_per_second":83.80108579916659,"predicted_n":32,"predicted_ms":1389.471,"predicted_per_token_ms":44.82164516129032,"predicted_per_second":22.310649160723756}}'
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
      and everybody is tired.\nUse: nobody won, and the rain collected what was left
      on the table\nTell:"}],"max_tokens":90,"temperature":0.2,"seed":1906916237,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Nobody won, and the rain collected what was left on the table. Everybody was
        tired, and nobody had won."}}],"created":1798613530,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":49,"total_tokens":73,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-Fny1MEnMQlJ6LuvA3RPBnonUBlzK1hdL","timings":{"cache_n":0,"prompt_n":49,"prompt_ms":390.805,"prompt_per_token_ms":7.97561224489796,"prompt_per_second":125.38222387124013,"predicted_n":24,"predicted_ms":909.0,"predicted_per_token_ms":39.52173913043478,"predicted_per_second":25.302530253025303}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"a hard-boiled detective
      novel: rain, neon, cigarette smoke and weary similes\nScene: Dusk. Sam the car
      dealer is jailed. Max the rancher led the charge. Sam was not a killer.\nUse:
      a loud tie and a louder sales pitch faded down the road\nUse: it would take
      more rain than this to get the town''s hands clean\nTell:"}],"max_tokens":90,"temperature":0.2,"seed":2011905192,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        A loud tie and a louder sales pitch faded down the road, and Sam the car dealer
        went to jail at dusk. A hard-boiled charge had led to nothing but Sam was
        no killer. It would take more rain than this to get the town''s hands clean."}}],"created":1798613531,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":56,"prompt_tokens":81,"total_tokens":137,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-garE5ZbZbXyFTyOpoJf7ybVqneZtoT1T","timings":{"cache_n":0,"prompt_n":81,"prompt_ms":626.358,"prompt_per_token_ms":7.732814814814814,"prompt_per_second":129.3190156428113,"predicted_n":56,"predicted_ms":2092.249,"predicted_per_token_ms":38.040890909090905,"predicted_per_second":26.287502108974603}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"user","content":"a hard-boiled detective
      novel: rain, neon, cigarette smoke and weary similes\nScene: Dusk. Sam the car
      dealer is jailed. Sam was not a killer.\nUse: a loud tie and a louder sales
      pitch faded down the road\nUse: it would take more rain than this to get the
      town''s hands clean\nTell:"}],"max_tokens":90,"temperature":0.30000000000000004,"seed":1364308569,"stop":["\n"]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"
        Sam the car dealer went to jail at dusk, and a loud tie and a louder sales
        pitch faded down the road. Sam was no killer. It would take more rain than
        this to get the town''s hands clean."}}],"created":1798613532,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":45,"prompt_tokens":73,"total_tokens":118,"prompt_tokens_details":{"cached_tokens":32}},"id":"chatcmpl-zZg1S1DLhqerTZNy40Wgi0WSrp1Sl1or","timings":{"cache_n":32,"prompt_n":41,"prompt_ms":333.984,"prompt_per_token_ms":8.145951219512195,"prompt_per_second":122.76037175433554,"predicted_n":45,"predicted_ms":1065.005,"predicted_per_token_ms":24.204659090909093,"predicted_per_second":41.314360026478745}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
