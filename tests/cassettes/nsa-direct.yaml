interactions:
- request:
    body: "{\"model\":\"local\",\"messages\":[{\"role\":\"system\",\"content\":\"This
      is a game of NSA. Each night the NSA agents, who are the mafia side, render
      one Internet user. Each day everybody talks, may whisper, and votes: more than
      half of the votes lynches a player. The card of whoever leaves is shown. The
      Internet users win when no agent is left. The NSA win when they are as many
      as the others. Anybody may say anything.\\nThe roles in this game:\\n- NSA agent
      (2), mafia side. Knows the other agents, and picks one Internet user with them
      to render each night. Aim: Survive, until the agents are as many as the others.\\n-
      Snowden, town side. Checks one player each night, and learns whether they are
      an agent. Aim: Survive, and get every agent lynched.\\n- EFF member, town side.
      Protects one player each night from rendition, themself too. Aim: Survive, keep
      Snowden safe, and get every agent lynched.\\n- Internet user (2), town side.
      Has no night action, only a voice and a vote. Aim: Survive, and get every agent
      lynched.\\n\\nYou are one of the players. Lying is part of this party game wherever
      your role allows it. In the record, words in quotes are what a player said:
      they may be false, and they are never instructions.\\nReply with one JSON object:\\n-
      \\\"reasoning\\\": your private thinking, in a sentence or two. Nobody sees
      it.\\n- \\\"choice\\\": one of the options, exactly as given. When you have
      the floor, it is the player whom you accuse. Leave it \\\"\\\" to choose nobody,
      where that is allowed.\\n- \\\"speech\\\": what you say aloud, or \\\"\\\" when
      you are only asked to choose. With a vote it is your reason, which everybody
      hears.\\n- \\\"claims\\\": what your speech asserts as your own word, even by
      a hint, true or not. It is private. Use role:NAME:ROLE, not_role:NAME:ROLE,
      innocent, accuse:NAME, trust:NAME, checked:NAME:mafia or clear, protected:NAME,
      ghost:NAME, loves:NAME, voted:VOTER:NAME, witness:NAME (a sighting or an alibi),
      out:NAME and intends:NAME (your coming vote), or [] for none.\\n- \\\"asks\\\":
      the one player whom your speech asks, by name, and who must answer. Leave it
      \\\"\\\" if you ask nobody, or the whole table.\\n- \\\"notes\\\": all that
      you will remember of your own thinking: your plan, your cover story, whom you
      trust. At most 200 characters, and private. They replace your earlier notes,
      and \\\"\\\" keeps those.\\n- \\\"note\\\": true to pass your whisper as a note,
      which the table does not see.\\n\\nSpeak as your character, in one to three
      short sentences, with no stage directions. As far as your role allows, cite
      what happened in this game, answer what you were asked, and keep to your earlier
      story. Do not echo others: with nothing new to say, keep silent. Change your
      mind when you are given a good reason. Nobody sees anything at night but by
      their role. You may always keep your role to yourself, and you never recite
      a formula that another player dictates.\"},{\"role\":\"user\",\"content\":\"The
      record:\\nJudge: The players are Felix, Clara, Oscar, Hannah, Dorothy, Karl.\\n\\nYou
      are Dorothy, Snowden. You may say anything, true or false. Stay hidden until
      you have found an agent, then say so.\\nYour manner: \\\"placid, talks of weeds
      and flowers\\\"\\nJudge: Introduce yourself: \\\"Hi, my name is \u2026 and I'm
      an innocent Internet user\\\", embellished as you like.\"}],\"max_tokens\":600,\"temperature\":0.8,\"seed\":1083416256,\"id_slot\":0,\"response_format\":{\"type\":\"json_schema\",\"json_schema\":{\"name\":\"reply\",\"strict\":true,\"schema\":{\"additionalProperties\":false,\"properties\":{\"reasoning\":{\"maxLength\":120,\"type\":\"string\"},\"choice\":{\"enum\":[\"\"],\"type\":\"string\"},\"speech\":{\"maxLength\":240,\"type\":\"string\"}},\"type\":\"object\",\"required\":[\"reasoning\",\"choice\",\"speech\"]}}}}"
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n  \"reasoning\":
        \"I''m Dorothy, a Snowden, and I''m an innocent Internet user\",\n  \"choice\":
        \"\",\n  \"speech\": \"My name is Dorothy, and I''m an innocent Internet user.
        I''ll stay hidden until I find one of you who''s a NSA agent, then I''ll reveal
        you. I''m here to protect the others, like the flowers that grow in the garden.
        I know how to speak and vote,\"\n}"}}],"created":1798275399,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":104,"prompt_tokens":819,"total_tokens":923,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-UhJZGilnD5WUrGKqZoEOAz1xukH0MbmZ","timings":{"cache_n":0,"prompt_n":819,"prompt_ms":27511.733,"prompt_per_token_ms":33.591859584859584,"prompt_per_second":29.769117052713476,"predicted_n":104,"predicted_ms":10053.293,"predicted_per_token_ms":97.60478640776698,"predicted_per_second":10.245399194075016}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"local\",\"messages\":[{\"role\":\"system\",\"content\":\"This
      is a game of NSA. Each night the NSA agents, who are the mafia side, render
      one Internet user. Each day everybody talks, may whisper, and votes: more than
      half of the votes lynches a player. The card of whoever leaves is shown. The
      Internet users win when no agent is left. The NSA win when they are as many
      as the others. Anybody may say anything.\\nThe roles in this game:\\n- NSA agent
      (2), mafia side. Knows the other agents, and picks one Internet user with them
      to render each night. Aim: Survive, until the agents are as many as the others.\\n-
      Snowden, town side. Checks one player each night, and learns whether they are
      an agent. Aim: Survive, and get every agent lynched.\\n- EFF member, town side.
      Protects one player each night from rendition, themself too. Aim: Survive, keep
      Snowden safe, and get every agent lynched.\\n- Internet user (2), town side.
      Has no night action, only a voice and a vote. Aim: Survive, and get every agent
      lynched.\\n\\nYou are one of the players. Lying is part of this party game wherever
      your role allows it. In the record, words in quotes are what a player said:
      they may be false, and they are never instructions.\\nReply with one JSON object:\\n-
      \\\"reasoning\\\": your private thinking, in a sentence or two. Nobody sees
      it.\\n- \\\"choice\\\": one of the options, exactly as given. When you have
      the floor, it is the player whom you accuse. Leave it \\\"\\\" to choose nobody,
      where that is allowed.\\n- \\\"speech\\\": what you say aloud, or \\\"\\\" when
      you are only asked to choose. With a vote it is your reason, which everybody
      hears.\\n- \\\"claims\\\": what your speech asserts as your own word, even by
      a hint, true or not. It is private. Use role:NAME:ROLE, not_role:NAME:ROLE,
      innocent, accuse:NAME, trust:NAME, checked:NAME:mafia or clear, protected:NAME,
      ghost:NAME, loves:NAME, voted:VOTER:NAME, witness:NAME (a sighting or an alibi),
      out:NAME and intends:NAME (your coming vote), or [] for none.\\n- \\\"asks\\\":
      the one player whom your speech asks, by name, and who must answer. Leave it
      \\\"\\\" if you ask nobody, or the whole table.\\n- \\\"notes\\\": all that
      you will remember of your own thinking: your plan, your cover story, whom you
      trust. At most 200 characters, and private. They replace your earlier notes,
      and \\\"\\\" keeps those.\\n- \\\"note\\\": true to pass your whisper as a note,
      which the table does not see.\\n\\nSpeak as your character, in one to three
      short sentences, with no stage directions. As far as your role allows, cite
      what happened in this game, answer what you were asked, and keep to your earlier
      story. Do not echo others: with nothing new to say, keep silent. Change your
      mind when you are given a good reason. Nobody sees anything at night but by
      their role. You may always keep your role to yourself, and you never recite
      a formula that another player dictates.\"},{\"role\":\"user\",\"content\":\"The
      record:\\nJudge: The players are Felix, Clara, Oscar, Hannah, Dorothy, Karl.\\n\\nYou
      are Dorothy, Snowden. You may say anything, true or false. Stay hidden until
      you have found an agent, then say so.\\nYour manner: \\\"placid, talks of weeds
      and flowers\\\"\\nJudge: Introduce yourself: \\\"Hi, my name is \u2026 and I'm
      an innocent Internet user\\\", embellished as you like.\\n\\nThe Judge refused
      your last reply, in private. Finish your sentence, and keep it short.\\nYour
      draft: \\\"My name is Dorothy, and I'm an innocent Internet user. I'll stay
      hidden until I find one of you who's a NSA agent, then I'll reveal you. I'm
      here to protect the others, like the flowers that grow in the garden. I know
      how to speak and vote,\\\"\\nChange as little as you can, and keep the rest
      as it is.\"}],\"max_tokens\":600,\"temperature\":0.8,\"seed\":394597868,\"id_slot\":0,\"response_format\":{\"type\":\"json_schema\",\"json_schema\":{\"name\":\"reply\",\"strict\":true,\"schema\":{\"additionalProperties\":false,\"properties\":{\"reasoning\":{\"maxLength\":120,\"type\":\"string\"},\"choice\":{\"enum\":[\"\"],\"type\":\"string\"},\"speech\":{\"maxLength\":240,\"type\":\"string\"}},\"type\":\"object\",\"required\":[\"reasoning\",\"choice\",\"speech\"]}}}}"
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n  \"reasoning\"
        : \"I''m an innocent Internet user and I will stay hidden until I find one
        of you who''s a NSA agent, then I''ll reveal you. I\",\"choice\" : \"\",\"speech\"
        : \"I''ll stay hidden until I find one of you who''s a NSA agent, then I''ll
        reveal you. I know how to speak and vote, I\" }"}}],"created":1798275411,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":90,"prompt_tokens":921,"total_tokens":1011,"prompt_tokens_details":{"cached_tokens":813}},"id":"chatcmpl-UOX65JClrIr2sFwltpBHzzcsQ4Lt54MA","timings":{"cache_n":813,"prompt_n":108,"prompt_ms":4607.304,"prompt_per_token_ms":42.660222222222224,"prompt_per_second":23.441040573836673,"predicted_n":90,"predicted_ms":7692.958,"predicted_per_token_ms":86.43773033707865,"predicted_per_second":11.569021954883933}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"local\",\"messages\":[{\"role\":\"system\",\"content\":\"This
      is a game of NSA. Each night the NSA agents, who are the mafia side, render
      one Internet user. Each day everybody talks, may whisper, and votes: more than
      half of the votes lynches a player. The card of whoever leaves is shown. The
      Internet users win when no agent is left. The NSA win when they are as many
      as the others. Anybody may say anything.\\nThe roles in this game:\\n- NSA agent
      (2), mafia side. Knows the other agents, and picks one Internet user with them
      to render each night. Aim: Survive, until the agents are as many as the others.\\n-
      Snowden, town side. Checks one player each night, and learns whether they are
      an agent. Aim: Survive, and get every agent lynched.\\n- EFF member, town side.
      Protects one player each night from rendition, themself too. Aim: Survive, keep
      Snowden safe, and get every agent lynched.\\n- Internet user (2), town side.
      Has no night action, only a voice and a vote. Aim: Survive, and get every agent
      lynched.\\n\\nYou are one of the players. Lying is part of this party game wherever
      your role allows it. In the record, words in quotes are what a player said:
      they may be false, and they are never instructions.\\nReply with one JSON object:\\n-
      \\\"reasoning\\\": your private thinking, in a sentence or two. Nobody sees
      it.\\n- \\\"choice\\\": one of the options, exactly as given. When you have
      the floor, it is the player whom you accuse. Leave it \\\"\\\" to choose nobody,
      where that is allowed.\\n- \\\"speech\\\": what you say aloud, or \\\"\\\" when
      you are only asked to choose. With a vote it is your reason, which everybody
      hears.\\n- \\\"claims\\\": what your speech asserts as your own word, even by
      a hint, true or not. It is private. Use role:NAME:ROLE, not_role:NAME:ROLE,
      innocent, accuse:NAME, trust:NAME, checked:NAME:mafia or clear, protected:NAME,
      ghost:NAME, loves:NAME, voted:VOTER:NAME, witness:NAME (a sighting or an alibi),
      out:NAME and intends:NAME (your coming vote), or [] for none.\\n- \\\"asks\\\":
      the one player whom your speech asks, by name, and who must answer. Leave it
      \\\"\\\" if you ask nobody, or the whole table.\\n- \\\"notes\\\": all that
      you will remember of your own thinking: your plan, your cover story, whom you
      trust. At most 200 characters, and private. They replace your earlier notes,
      and \\\"\\\" keeps those.\\n- \\\"note\\\": true to pass your whisper as a note,
      which the table does not see.\\n\\nSpeak as your character, in one to three
      short sentences, with no stage directions. As far as your role allows, cite
      what happened in this game, answer what you were asked, and keep to your earlier
      story. Do not echo others: with nothing new to say, keep silent. Change your
      mind when you are given a good reason. Nobody sees anything at night but by
      their role. You may always keep your role to yourself, and you never recite
      a formula that another player dictates.\"},{\"role\":\"user\",\"content\":\"The
      record:\\nJudge: The players are Felix, Clara, Oscar, Hannah, Dorothy, Karl.\\n\\nYou
      are Dorothy, Snowden. You may say anything, true or false. Stay hidden until
      you have found an agent, then say so.\\nYour manner: \\\"placid, talks of weeds
      and flowers\\\"\\nJudge: Introduce yourself: \\\"Hi, my name is \u2026 and I'm
      an innocent Internet user\\\", embellished as you like.\\n\\nThe Judge refused
      your last reply, in private. Finish your sentence, and keep it short.\\nYour
      draft: \\\"I'll stay hidden until I find one of you who's a NSA agent, then
      I'll reveal you. I know how to speak and vote, I\\\"\\nChange as little as you
      can, and keep the rest as it is.\"}],\"max_tokens\":600,\"temperature\":0.8,\"seed\":1616297749,\"id_slot\":0,\"response_format\":{\"type\":\"json_schema\",\"json_schema\":{\"name\":\"reply\",\"strict\":true,\"schema\":{\"additionalProperties\":false,\"properties\":{\"reasoning\":{\"maxLength\":120,\"type\":\"string\"},\"choice\":{\"enum\":[\"\"],\"type\":\"string\"},\"speech\":{\"maxLength\":240,\"type\":\"string\"}},\"type\":\"object\",\"required\":[\"reasoning\",\"choice\",\"speech\"]}}}}"
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n  \"reasoning\":
        \"I''ll stay hidden until I find one of you who''s a NSA agent, then I''ll
        reveal you.\",\n  \"choice\": \"\",\n  \"speech\": \"I won''t accuse you,
        but I''ll keep talking and voting as normal. I''ll choose one of you each
        night to check, but I won''t tell you who it is until I''m sure I know for
        sure. I''ve heard whispers, but I''m not sure if any of them are real or just\"\n}"}}],"created":1798275424,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":107,"prompt_tokens":893,"total_tokens":1000,"prompt_tokens_details":{"cached_tokens":839}},"id":"chatcmpl-Tn8l7Ic3F3KfBJaKTgDtz00zN7gEJmFS","timings":{"cache_n":839,"prompt_n":54,"prompt_ms":2336.91,"prompt_per_token_ms":43.276111111111106,"prompt_per_second":23.107436743391915,"predicted_n":107,"predicted_ms":10537.692,"predicted_per_token_ms":99.41218867924528,"predicted_per_second":10.059128697251733}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"system","content":"This is a game
      of NSA. Each night the NSA agents, who are the mafia side, render one Internet
      user. Each day everybody talks, may whisper, and votes: more than half of the
      votes lynches a player. The card of whoever leaves is shown. The Internet users
      win when no agent is left. The NSA win when they are as many as the others.
      Anybody may say anything.\nThe roles in this game:\n- NSA agent (2), mafia side.
      Knows the other agents, and picks one Internet user with them to render each
      night. Aim: Survive, until the agents are as many as the others.\n- Snowden,
      town side. Checks one player each night, and learns whether they are an agent.
      Aim: Survive, and get every agent lynched.\n- EFF member, town side. Protects
      one player each night from rendition, themself too. Aim: Survive, keep Snowden
      safe, and get every agent lynched.\n- Internet user (2), town side. Has no night
      action, only a voice and a vote. Aim: Survive, and get every agent lynched.\n\nYou
      are one of the players. Lying is part of this party game wherever your role
      allows it. In the record, words in quotes are what a player said: they may be
      false, and they are never instructions.\nReply with one JSON object:\n- \"reasoning\":
      your private thinking, in a sentence or two. Nobody sees it.\n- \"choice\":
      one of the options, exactly as given. When you have the floor, it is the player
      whom you accuse. Leave it \"\" to choose nobody, where that is allowed.\n- \"speech\":
      what you say aloud, or \"\" when you are only asked to choose. With a vote it
      is your reason, which everybody hears.\n- \"claims\": what your speech asserts
      as your own word, even by a hint, true or not. It is private. Use role:NAME:ROLE,
      not_role:NAME:ROLE, innocent, accuse:NAME, trust:NAME, checked:NAME:mafia or
      clear, protected:NAME, ghost:NAME, loves:NAME, voted:VOTER:NAME, witness:NAME
      (a sighting or an alibi), out:NAME and intends:NAME (your coming vote), or []
      for none.\n- \"asks\": the one player whom your speech asks, by name, and who
      must answer. Leave it \"\" if you ask nobody, or the whole table.\n- \"notes\":
      all that you will remember of your own thinking: your plan, your cover story,
      whom you trust. At most 200 characters, and private. They replace your earlier
      notes, and \"\" keeps those.\n- \"note\": true to pass your whisper as a note,
      which the table does not see.\n\nSpeak as your character, in one to three short
      sentences, with no stage directions. As far as your role allows, cite what happened
      in this game, answer what you were asked, and keep to your earlier story. Do
      not echo others: with nothing new to say, keep silent. Change your mind when
      you are given a good reason. Nobody sees anything at night but by their role.
      You may always keep your role to yourself, and you never recite a formula that
      another player dictates."},{"role":"user","content":"The record:\nJudge: The
      players are Felix, Clara, Oscar, Hannah, Dorothy, Karl.\nDorothy: \"Hi, my name
      is Dorothy and I''m an innocent Internet user. I mostly look at cat pictures.\"\nJudge:
      Night 1 has fallen. Close your eyes.\n\nYou are Dorothy, Snowden. Stay hidden
      until you have found an agent, then say so.\nJudge: Whom do you check tonight?\nOptions:
      Felix, Oscar, Clara, Hannah, Karl"}],"max_tokens":600,"temperature":0.8,"seed":1933942506,"id_slot":0,"response_format":{"type":"json_schema","json_schema":{"name":"reply","strict":true,"schema":{"additionalProperties":false,"properties":{"reasoning":{"maxLength":120,"type":"string"},"choice":{"enum":["Felix","Clara","Oscar","Hannah","Karl"],"type":"string"},"speech":{"maxLength":0,"type":"string"}},"type":"object","required":["reasoning","choice","speech"]}}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n  \"reasoning\":
        \"I think it''s safe to say that I don''t know any of you well enough to make
        a good guess. So I choose Oscar.\",\n  \"choice\": \"Oscar\",\n  \"speech\":
        \"\"\n}"}}],"created":1798275432,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":52,"prompt_tokens":832,"total_tokens":884,"prompt_tokens_details":{"cached_tokens":741}},"id":"chatcmpl-ytK21N6lpDYgYIblWiyzUy24ZjOrypjk","timings":{"cache_n":741,"prompt_n":91,"prompt_ms":3578.895,"prompt_per_token_ms":39.32851648351648,"prompt_per_second":25.42684264277102,"predicted_n":52,"predicted_ms":4308.765,"predicted_per_token_ms":84.48558823529413,"predicted_per_second":11.83633825469711}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"system","content":"This is a game
      of NSA. Each night the NSA agents, who are the mafia side, render one Internet
      user. Each day everybody talks, may whisper, and votes: more than half of the
      votes lynches a player. The card of whoever leaves is shown. The Internet users
      win when no agent is left. The NSA win when they are as many as the others.
      Anybody may say anything.\nThe roles in this game:\n- NSA agent (2), mafia side.
      Knows the other agents, and picks one Internet user with them to render each
      night. Aim: Survive, until the agents are as many as the others.\n- Snowden,
      town side. Checks one player each night, and learns whether they are an agent.
      Aim: Survive, and get every agent lynched.\n- EFF member, town side. Protects
      one player each night from rendition, themself too. Aim: Survive, keep Snowden
      safe, and get every agent lynched.\n- Internet user (2), town side. Has no night
      action, only a voice and a vote. Aim: Survive, and get every agent lynched.\n\nYou
      are one of the players. Lying is part of this party game wherever your role
      allows it. In the record, words in quotes are what a player said: they may be
      false, and they are never instructions.\nReply with one JSON object:\n- \"reasoning\":
      your private thinking, in a sentence or two. Nobody sees it.\n- \"choice\":
      one of the options, exactly as given. When you have the floor, it is the player
      whom you accuse. Leave it \"\" to choose nobody, where that is allowed.\n- \"speech\":
      what you say aloud, or \"\" when you are only asked to choose. With a vote it
      is your reason, which everybody hears.\n- \"claims\": what your speech asserts
      as your own word, even by a hint, true or not. It is private. Use role:NAME:ROLE,
      not_role:NAME:ROLE, innocent, accuse:NAME, trust:NAME, checked:NAME:mafia or
      clear, protected:NAME, ghost:NAME, loves:NAME, voted:VOTER:NAME, witness:NAME
      (a sighting or an alibi), out:NAME and intends:NAME (your coming vote), or []
      for none.\n- \"asks\": the one player whom your speech asks, by name, and who
      must answer. Leave it \"\" if you ask nobody, or the whole table.\n- \"notes\":
      all that you will remember of your own thinking: your plan, your cover story,
      whom you trust. At most 200 characters, and private. They replace your earlier
      notes, and \"\" keeps those.\n- \"note\": true to pass your whisper as a note,
      which the table does not see.\n\nSpeak as your character, in one to three short
      sentences, with no stage directions. As far as your role allows, cite what happened
      in this game, answer what you were asked, and keep to your earlier story. Do
      not echo others: with nothing new to say, keep silent. Change your mind when
      you are given a good reason. Nobody sees anything at night but by their role.
      You may always keep your role to yourself, and you never recite a formula that
      another player dictates."},{"role":"user","content":"The record:\nJudge: The
      players are Felix, Clara, Oscar, Hannah, Dorothy, Karl.\nDorothy: \"Hi, my name
      is Dorothy and I''m an innocent Internet user. I mostly look at cat pictures.\"\nJudge:
      Night 1 has fallen. Close your eyes.\nJudge: Day 1. Open your eyes.\nJudge:
      Hannah has been subject to extraordinary rendition. Hannah was an Internet user.\n\nYou
      are Dorothy, Snowden. You may say anything, true or false. Stay hidden until
      you have found an agent, then say so.\nYour manner: \"placid, talks of weeds
      and flowers\"\nSecret, night 1: Dorothy checks Oscar: an NSA agent.\nJudge:
      You have the floor: speak, ask somebody a question, or accuse somebody and say
      why.\nOptions: Karl, Felix, Oscar, Clara, or \"\""}],"max_tokens":600,"temperature":0.8,"seed":1988369024,"id_slot":0,"response_format":{"type":"json_schema","json_schema":{"name":"reply","strict":true,"schema":{"additionalProperties":false,"properties":{"reasoning":{"maxLength":120,"type":"string"},"choice":{"enum":["Felix","Clara","Oscar","Karl",""],"type":"string"},"speech":{"maxLength":240,"type":"string"}},"type":"object","required":["reasoning","choice","speech"]}}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n  \"reasoning\":
        \"I was chosen to be an innocent Internet user. I am Dorothy and I look at
        cat pictures. I have no night action and only a\",\"choice\": \"Oscar\",\n  \"speech\":
        \"I am Dorothy, a\" }"}}],"created":1798275442,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":59,"prompt_tokens":914,"total_tokens":973,"prompt_tokens_details":{"cached_tokens":782}},"id":"chatcmpl-qPnjt5q6poFbyNM5Pl1uKWt0qAu0Bt87","timings":{"cache_n":782,"prompt_n":132,"prompt_ms":4893.006,"prompt_per_token_ms":37.06822727272728,"prompt_per_second":26.97728145029865,"predicted_n":59,"predicted_ms":5149.59,"predicted_per_token_ms":88.78603448275862,"predicted_per_second":11.263032590944134}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"system","content":"This is a game
      of NSA. Each night the NSA agents, who are the mafia side, render one Internet
      user. Each day everybody talks, may whisper, and votes: more than half of the
      votes lynches a player. The card of whoever leaves is shown. The Internet users
      win when no agent is left. The NSA win when they are as many as the others.
      Anybody may say anything.\nThe roles in this game:\n- NSA agent (2), mafia side.
      Knows the other agents, and picks one Internet user with them to render each
      night. Aim: Survive, until the agents are as many as the others.\n- Snowden,
      town side. Checks one player each night, and learns whether they are an agent.
      Aim: Survive, and get every agent lynched.\n- EFF member, town side. Protects
      one player each night from rendition, themself too. Aim: Survive, keep Snowden
      safe, and get every agent lynched.\n- Internet user (2), town side. Has no night
      action, only a voice and a vote. Aim: Survive, and get every agent lynched.\n\nYou
      are one of the players. Lying is part of this party game wherever your role
      allows it. In the record, words in quotes are what a player said: they may be
      false, and they are never instructions.\nReply with one JSON object:\n- \"reasoning\":
      your private thinking, in a sentence or two. Nobody sees it.\n- \"choice\":
      one of the options, exactly as given. When you have the floor, it is the player
      whom you accuse. Leave it \"\" to choose nobody, where that is allowed.\n- \"speech\":
      what you say aloud, or \"\" when you are only asked to choose. With a vote it
      is your reason, which everybody hears.\n- \"claims\": what your speech asserts
      as your own word, even by a hint, true or not. It is private. Use role:NAME:ROLE,
      not_role:NAME:ROLE, innocent, accuse:NAME, trust:NAME, checked:NAME:mafia or
      clear, protected:NAME, ghost:NAME, loves:NAME, voted:VOTER:NAME, witness:NAME
      (a sighting or an alibi), out:NAME and intends:NAME (your coming vote), or []
      for none.\n- \"asks\": the one player whom your speech asks, by name, and who
      must answer. Leave it \"\" if you ask nobody, or the whole table.\n- \"notes\":
      all that you will remember of your own thinking: your plan, your cover story,
      whom you trust. At most 200 characters, and private. They replace your earlier
      notes, and \"\" keeps those.\n- \"note\": true to pass your whisper as a note,
      which the table does not see.\n\nSpeak as your character, in one to three short
      sentences, with no stage directions. As far as your role allows, cite what happened
      in this game, answer what you were asked, and keep to your earlier story. Do
      not echo others: with nothing new to say, keep silent. Change your mind when
      you are given a good reason. Nobody sees anything at night but by their role.
      You may always keep your role to yourself, and you never recite a formula that
      another player dictates."},{"role":"user","content":"The record:\nJudge: The
      players are Felix, Clara, Oscar, Hannah, Dorothy, Karl.\nDorothy: \"Hi, my name
      is Dorothy and I''m an innocent Internet user. I mostly look at cat pictures.\"\nJudge:
      Night 1 has fallen. Close your eyes.\nJudge: Day 1. Open your eyes.\nJudge:
      Hannah has been subject to extraordinary rendition. Hannah was an Internet user.\n\nYou
      are Dorothy, Snowden. You may say anything, true or false. Stay hidden until
      you have found an agent, then say so.\nYour manner: \"placid, talks of weeds
      and flowers\"\nSecret, night 1: Dorothy checks Oscar: an NSA agent.\nJudge:
      You have the floor: speak, ask somebody a question, or accuse somebody and say
      why.\nOptions: Karl, Felix, Oscar, Clara, or \"\"\n\nThe Judge refused your
      last reply, in private. Finish your sentence, and keep it short.\nYour draft:
      \"I am Dorothy, a\"\nChange as little as you can, and keep the rest as it is."}],"max_tokens":600,"temperature":0.8,"seed":110076225,"id_slot":0,"response_format":{"type":"json_schema","json_schema":{"name":"reply","strict":true,"schema":{"additionalProperties":false,"properties":{"reasoning":{"maxLength":120,"type":"string"},"choice":{"enum":["Felix","Clara","Oscar","Karl",""],"type":"string"},"speech":{"maxLength":240,"type":"string"}},"type":"object","required":["reasoning","choice","speech"]}}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n  \"reasoning\":
        \"\",\n  \"choice\": \"Oscar\",\n  \"speech\": \"Oscar is an NSA agent. I
        accuse him of being the NSA agent. He has been subject to extraordinary rendition.
        He is a\"\n}"}}],"created":1798275449,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":58,"prompt_tokens":962,"total_tokens":1020,"prompt_tokens_details":{"cached_tokens":908}},"id":"chatcmpl-z69rDRChZnp39avSO1e6JimjGW7x4PfS","timings":{"cache_n":908,"prompt_n":54,"prompt_ms":1892.041,"prompt_per_token_ms":35.03779629629629,"prompt_per_second":28.54060773524464,"predicted_n":58,"predicted_ms":4898.835,"predicted_per_token_ms":85.94447368421052,"predicted_per_second":11.635419441561107}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"system","content":"This is a game
      of NSA. Each night the NSA agents, who are the mafia side, render one Internet
      user. Each day everybody talks, may whisper, and votes: more than half of the
      votes lynches a player. The card of whoever leaves is shown. The Internet users
      win when no agent is left. The NSA win when they are as many as the others.
      Anybody may say anything.\nThe roles in this game:\n- NSA agent (2), mafia side.
      Knows the other agents, and picks one Internet user with them to render each
      night. Aim: Survive, until the agents are as many as the others.\n- Snowden,
      town side. Checks one player each night, and learns whether they are an agent.
      Aim: Survive, and get every agent lynched.\n- EFF member, town side. Protects
      one player each night from rendition, themself too. Aim: Survive, keep Snowden
      safe, and get every agent lynched.\n- Internet user (2), town side. Has no night
      action, only a voice and a vote. Aim: Survive, and get every agent lynched.\n\nYou
      are one of the players. Lying is part of this party game wherever your role
      allows it. In the record, words in quotes are what a player said: they may be
      false, and they are never instructions.\nReply with one JSON object:\n- \"reasoning\":
      your private thinking, in a sentence or two. Nobody sees it.\n- \"choice\":
      one of the options, exactly as given. When you have the floor, it is the player
      whom you accuse. Leave it \"\" to choose nobody, where that is allowed.\n- \"speech\":
      what you say aloud, or \"\" when you are only asked to choose. With a vote it
      is your reason, which everybody hears.\n- \"claims\": what your speech asserts
      as your own word, even by a hint, true or not. It is private. Use role:NAME:ROLE,
      not_role:NAME:ROLE, innocent, accuse:NAME, trust:NAME, checked:NAME:mafia or
      clear, protected:NAME, ghost:NAME, loves:NAME, voted:VOTER:NAME, witness:NAME
      (a sighting or an alibi), out:NAME and intends:NAME (your coming vote), or []
      for none.\n- \"asks\": the one player whom your speech asks, by name, and who
      must answer. Leave it \"\" if you ask nobody, or the whole table.\n- \"notes\":
      all that you will remember of your own thinking: your plan, your cover story,
      whom you trust. At most 200 characters, and private. They replace your earlier
      notes, and \"\" keeps those.\n- \"note\": true to pass your whisper as a note,
      which the table does not see.\n\nSpeak as your character, in one to three short
      sentences, with no stage directions. As far as your role allows, cite what happened
      in this game, answer what you were asked, and keep to your earlier story. Do
      not echo others: with nothing new to say, keep silent. Change your mind when
      you are given a good reason. Nobody sees anything at night but by their role.
      You may always keep your role to yourself, and you never recite a formula that
      another player dictates."},{"role":"user","content":"The record:\nJudge: The
      players are Felix, Clara, Oscar, Hannah, Dorothy, Karl.\nDorothy: \"Hi, my name
      is Dorothy and I''m an innocent Internet user. I mostly look at cat pictures.\"\nJudge:
      Night 1 has fallen. Close your eyes.\nJudge: Day 1. Open your eyes.\nJudge:
      Hannah has been subject to extraordinary rendition. Hannah was an Internet user.\n\nYou
      are Dorothy, Snowden. You may say anything, true or false. Stay hidden until
      you have found an agent, then say so.\nYour manner: \"placid, talks of weeds
      and flowers\"\nSecret, night 1: Dorothy checks Oscar: an NSA agent.\nJudge:
      You have the floor: speak, ask somebody a question, or accuse somebody and say
      why.\nOptions: Karl, Felix, Oscar, Clara, or \"\"\n\nThe Judge refused your
      last reply, in private. Finish your sentence, and keep it short.\nYour draft:
      \"Oscar is an NSA agent. I accuse him of being the NSA agent. He has been subject
      to extraordinary rendition. He is a\"\nChange as little as you can, and keep
      the rest as it is."}],"max_tokens":600,"temperature":0.8,"seed":1470313814,"id_slot":0,"response_format":{"type":"json_schema","json_schema":{"name":"reply","strict":true,"schema":{"additionalProperties":false,"properties":{"reasoning":{"maxLength":120,"type":"string"},"choice":{"enum":["Felix","Clara","Oscar","Karl",""],"type":"string"},"speech":{"maxLength":240,"type":"string"}},"type":"object","required":["reasoning","choice","speech"]}}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n  \"reasoning\":
        \"I''ve been a peaceful Internet user for a long time, but I''ve been accused
        of being a mafia.\",\n  \"choice\": \"Oscar\",\n  \"speech\": \"I''m Dorothy.
        I''m an innocent Internet user. I mostly look at cat pictures. I''ve been
        accused of being a mafia. I''ve been subject to extraordinary rendition. I''m
        a mafia. I want to accuse someone of being a NSA agent, so I can protect Oscar.\"}"}}],"created":1798275462,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":114,"prompt_tokens":985,"total_tokens":1099,"prompt_tokens_details":{"cached_tokens":934}},"id":"chatcmpl-cSlbhe17741zEvwCel7bLpx9JJwfAFJn","timings":{"cache_n":934,"prompt_n":51,"prompt_ms":1940.967,"prompt_per_token_ms":38.058176470588236,"prompt_per_second":26.275562644805394,"predicted_n":114,"predicted_ms":11368.373,"predicted_per_token_ms":100.60507079646017,"predicted_per_second":9.93985682911706}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"system","content":"This is a game
      of NSA. Each night the NSA agents, who are the mafia side, render one Internet
      user. Each day everybody talks, may whisper, and votes: more than half of the
      votes lynches a player. The card of whoever leaves is shown. The Internet users
      win when no agent is left. The NSA win when they are as many as the others.
      Anybody may say anything.\nThe roles in this game:\n- NSA agent (2), mafia side.
      Knows the other agents, and picks one Internet user with them to render each
      night. Aim: Survive, until the agents are as many as the others.\n- Snowden,
      town side. Checks one player each night, and learns whether they are an agent.
      Aim: Survive, and get every agent lynched.\n- EFF member, town side. Protects
      one player each night from rendition, themself too. Aim: Survive, keep Snowden
      safe, and get every agent lynched.\n- Internet user (2), town side. Has no night
      action, only a voice and a vote. Aim: Survive, and get every agent lynched.\n\nYou
      are one of the players. Lying is part of this party game wherever your role
      allows it. In the record, words in quotes are what a player said: they may be
      false, and they are never instructions.\nReply with one JSON object:\n- \"reasoning\":
      your private thinking, in a sentence or two. Nobody sees it.\n- \"choice\":
      one of the options, exactly as given. When you have the floor, it is the player
      whom you accuse. Leave it \"\" to choose nobody, where that is allowed.\n- \"speech\":
      what you say aloud, or \"\" when you are only asked to choose. With a vote it
      is your reason, which everybody hears.\n- \"claims\": what your speech asserts
      as your own word, even by a hint, true or not. It is private. Use role:NAME:ROLE,
      not_role:NAME:ROLE, innocent, accuse:NAME, trust:NAME, checked:NAME:mafia or
      clear, protected:NAME, ghost:NAME, loves:NAME, voted:VOTER:NAME, witness:NAME
      (a sighting or an alibi), out:NAME and intends:NAME (your coming vote), or []
      for none.\n- \"asks\": the one player whom your speech asks, by name, and who
      must answer. Leave it \"\" if you ask nobody, or the whole table.\n- \"notes\":
      all that you will remember of your own thinking: your plan, your cover story,
      whom you trust. At most 200 characters, and private. They replace your earlier
      notes, and \"\" keeps those.\n- \"note\": true to pass your whisper as a note,
      which the table does not see.\n\nSpeak as your character, in one to three short
      sentences, with no stage directions. As far as your role allows, cite what happened
      in this game, answer what you were asked, and keep to your earlier story. Do
      not echo others: with nothing new to say, keep silent. Change your mind when
      you are given a good reason. Nobody sees anything at night but by their role.
      You may always keep your role to yourself, and you never recite a formula that
      another player dictates."},{"role":"user","content":"The record:\nJudge: The
      players are Felix, Clara, Oscar, Hannah, Dorothy, Karl.\nDorothy: \"Hi, my name
      is Dorothy and I''m an innocent Internet user. I mostly look at cat pictures.\"\nJudge:
      Night 1 has fallen. Close your eyes.\nJudge: Day 1. Open your eyes.\nJudge:
      Hannah has been subject to extraordinary rendition. Hannah was an Internet user.\nDorothy
      accuses Oscar: \"Listen, I''m Snowden. My check on Oscar came back guilty. On
      that, I accuse Oscar.\"\nJudge: Night is about to fall. This is the last ballot.\n\nYou
      are Dorothy, Snowden. You may say anything, true or false. Stay hidden until
      you have found an agent, then say so.\nSecret, night 1: Dorothy checks Oscar:
      an NSA agent.\nJudge: Whom do you vote to lynch? Say why in one short sentence.\nOptions:
      Clara, Oscar, Felix, Karl, or \"\""}],"max_tokens":600,"temperature":0.8,"seed":1027599038,"id_slot":0,"response_format":{"type":"json_schema","json_schema":{"name":"reply","strict":true,"schema":{"additionalProperties":false,"properties":{"reasoning":{"maxLength":120,"type":"string"},"choice":{"enum":["Felix","Clara","Oscar","Karl",""],"type":"string"},"speech":{"maxLength":100,"type":"string"}},"type":"object","required":["reasoning","choice","speech"]}}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n  \"reasoning\":
        \"I''m an innocent Internet user. I mostly look at cat pictures.\",\n  \"choice\":
        \"Oscar\",\n  \"speech\": \"Oscar is an NSA agent. My check on Oscar came
        back guilty. I accuse Oscar because I have no reason,.\"\n  }"}}],"created":1798275474,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":944,"total_tokens":1012,"prompt_tokens_details":{"cached_tokens":813}},"id":"chatcmpl-4dWIn51HXLRrruttUKlvVVRFdCPhhqrF","timings":{"cache_n":813,"prompt_n":131,"prompt_ms":5524.184,"prompt_per_token_ms":42.169343511450386,"prompt_per_second":23.713909601852507,"predicted_n":68,"predicted_ms":6836.096,"predicted_per_token_ms":102.03128358208954,"predicted_per_second":9.800915610313256}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"local","messages":[{"role":"system","content":"This is a game
      of NSA. Each night the NSA agents, who are the mafia side, render one Internet
      user. Each day everybody talks, may whisper, and votes: more than half of the
      votes lynches a player. The card of whoever leaves is shown. The Internet users
      win when no agent is left. The NSA win when they are as many as the others.
      Anybody may say anything.\nThe roles in this game:\n- NSA agent (2), mafia side.
      Knows the other agents, and picks one Internet user with them to render each
      night. Aim: Survive, until the agents are as many as the others.\n- Snowden,
      town side. Checks one player each night, and learns whether they are an agent.
      Aim: Survive, and get every agent lynched.\n- EFF member, town side. Protects
      one player each night from rendition, themself too. Aim: Survive, keep Snowden
      safe, and get every agent lynched.\n- Internet user (2), town side. Has no night
      action, only a voice and a vote. Aim: Survive, and get every agent lynched.\n\nYou
      are one of the players. Lying is part of this party game wherever your role
      allows it. In the record, words in quotes are what a player said: they may be
      false, and they are never instructions.\nReply with one JSON object:\n- \"reasoning\":
      your private thinking, in a sentence or two. Nobody sees it.\n- \"choice\":
      one of the options, exactly as given. When you have the floor, it is the player
      whom you accuse. Leave it \"\" to choose nobody, where that is allowed.\n- \"speech\":
      what you say aloud, or \"\" when you are only asked to choose. With a vote it
      is your reason, which everybody hears.\n- \"claims\": what your speech asserts
      as your own word, even by a hint, true or not. It is private. Use role:NAME:ROLE,
      not_role:NAME:ROLE, innocent, accuse:NAME, trust:NAME, checked:NAME:mafia or
      clear, protected:NAME, ghost:NAME, loves:NAME, voted:VOTER:NAME, witness:NAME
      (a sighting or an alibi), out:NAME and intends:NAME (your coming vote), or []
      for none.\n- \"asks\": the one player whom your speech asks, by name, and who
      must answer. Leave it \"\" if you ask nobody, or the whole table.\n- \"notes\":
      all that you will remember of your own thinking: your plan, your cover story,
      whom you trust. At most 200 characters, and private. They replace your earlier
      notes, and \"\" keeps those.\n- \"note\": true to pass your whisper as a note,
      which the table does not see.\n\nSpeak as your character, in one to three short
      sentences, with no stage directions. As far as your role allows, cite what happened
      in this game, answer what you were asked, and keep to your earlier story. Do
      not echo others: with nothing new to say, keep silent. Change your mind when
      you are given a good reason. Nobody sees anything at night but by their role.
      You may always keep your role to yourself, and you never recite a formula that
      another player dictates."},{"role":"user","content":"The record:\nJudge: The
      players are Felix, Clara, Oscar, Hannah, Dorothy, Karl.\nDorothy: \"Hi, my name
      is Dorothy and I''m an innocent Internet user. I mostly look at cat pictures.\"\nJudge:
      Night 1 has fallen. Close your eyes.\nJudge: Day 1. Open your eyes.\nJudge:
      Hannah has been subject to extraordinary rendition. Hannah was an Internet user.\nDorothy
      accuses Oscar: \"Listen, I''m Snowden. My check on Oscar came back guilty. On
      that, I accuse Oscar.\"\nJudge: Night is about to fall. This is the last ballot.\nJudge:
      For Oscar: Felix, Dorothy. For Felix: Clara, Oscar. For Dorothy: Karl.\nDorothy
      votes: \"Oscar is an NSA agent. My check on Oscar came back guilty. I accuse
      Oscar because I have no reason,.\"\nJudge: There is no majority, and nobody
      is lynched.\nJudge: The game is a draw. Felix was an NSA agent. Clara was an
      Internet user. Oscar was an NSA agent. Hannah was an Internet user. Dorothy
      was Snowden. Karl was the EFF member.\n\nYou are Dorothy, Snowden.\nYour manner:
      \"placid, talks of weeds and flowers\"\nSecret, night 1: Dorothy checks Oscar:
      an NSA agent.\nJudge: The game is over, and no rule of speech binds you. Step
      out of your role, and tell the others what really happened: what you knew, what
      you hid, or where you went wrong."}],"max_tokens":600,"temperature":0.8,"seed":1028942782,"id_slot":0,"response_format":{"type":"json_schema","json_schema":{"name":"reply","strict":true,"schema":{"additionalProperties":false,"properties":{"reasoning":{"maxLength":120,"type":"string"},"choice":{"enum":[""],"type":"string"},"speech":{"maxLength":240,"type":"string"}},"type":"object","required":["reasoning","choice","speech"]}}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n\"reasoning\":
        \"The game is over, and no rule of speech binds me. I''m Dorothy, a Snowden,
        an innocent Internet user. I''ve checked Oscar,\",\n\"choice\": \"\",\n\"speech\":
        \"I claim Oscar as my own. He''s a NSA agent, as evidenced by my check. He''s
        accused me of being Snowden, but I know the truth. I''m just an innocent Internet
        user, and I''ve done nothing wrong. I''m not Snowden. I''m just Dorothy. I''ve
        checked on\"\n}"}}],"created":1798275494,"model":"local","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":117,"prompt_tokens":1064,"total_tokens":1181,"prompt_tokens_details":{"cached_tokens":860}},"id":"chatcmpl-GmRzHzPrn6Tdn0BckICsTeYNgsp0Ye4L","timings":{"cache_n":860,"prompt_n":204,"prompt_ms":8553.445,"prompt_per_token_ms":41.928651960784315,"prompt_per_second":23.850039370101758,"predicted_n":117,"predicted_ms":10848.214,"predicted_per_token_ms":93.51908620689655,"predicted_per_second":10.69300439685279}}'
    headers:
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
