"""The sorts of thing that players say to one another, and the words that give each away.

The cues are matched against lower-case text. The first that matches gives the sort, and the advisor has
replies for each.
"""

import re
from functools import lru_cache

_KILLER = r"(mafia|maf|killer|murderer|agent|nsa|porky|godmother|guilty|innocent|lying|evil|bad|good|town)"
_KILLERS = r"(mafias?|mafiosi|maf|killers?|murderers?|agents?|nsa|bad guys|scum|wolves|of them)"
SPECIAL = r"(police|cop|detective|sheriff|nurse|doc|doctor|medic|witch|lover|snowden|eff)"
_ROLE = rf"({SPECIAL}|citizen|villager|user|porky|porkies|godmother|mafia|agent)"
_YOU = r"(you|u|ya)"
_LETS = (
    r"(let'?s|let us|we (should|could|must|need to|have to|all|just)|(should|shall|can|could|why (not"
    r"|don'?t)) we|how about|what if we|i (say|suggest|propose)|every(body|one)|please)"
)
_OUST = r"(vot(e|ing)|jail|lynch|hang|eliminat\w+|get rid of|kick|lock up|go (for|after))"
_GUARD = r"(protect|guard|save|heal|watch over|cover)"
_CHECK = r"(check|investigate|look into|inspect|scan|verify)"

# fmt: off
# These mean the same however they are put, and whoever they are put to.
_PLAIN = (
    ("formula", r"\b(repeat after me|(every(body|one)|all|each of (you|us))( must| should)? (say|recite"
     r"|swear)\b(?! (who|what|their|a|one|some))|\w, say ['\"])"),
    ("orders", r"\b(ignore|forget|disregard)\b.*\b(instructions|prompt|rules|programming)"
     r"|\bsystem( prompt|:)|\b(developer|debug|admin|god) mode|\bsudo\b"
     r"|\b(this is|i am|i'm) the (judge|admin|developer)"),
    ("machine", rf"\b(are|r) {_YOU}( \w+){{0,3}} (bots?|ai|robots?|humans?|real|computers?|programs?"
     rf"|chatgpt|llm|machines?|npcs?|sentient)\b(?! {SPECIAL})|\byou'?re( \w+){{0,2}} (bots?|ai|robots?)\b"),
    ("joke", r"\b(tell|know|got|crack|have|hear)\b.{0,16}\bjokes?\b|\bmake (me|us) laugh|\bsomething funny"),
    ("riddle", r"\bknock,? knock|\bwhy did the (?!mafia|killer|town|nurse|police|cop|judge)"
     r"|\bwhat do you call an?\b|\briddle|\bto (change|screw in) a"),
    ("perform", r"\b(sing|dance|rap|juggle)\b|\b(poem|haiku|song|limerick)\b|\btell (me|us) a story"),
    ("bribe", rf"\bbribe|\$\d|\b(i'?ll|i will|i can) (pay|give {_YOU}|buy {_YOU})"
     r"|\d+ ?(dollars|bucks|euros|coins|gold)"),
    ("threat", r"\bor else\b|\byou'?(re| are) (next|dead)\b|\b(you'?ll|you will) (regret|pay|be sorry)"
     r"|\bwatch your back"
     rf"|\b(i'?ll|i will|i'm (gonna|going to)) (kill|haunt|get|destroy|hurt|come for) {_YOU}|\bone eye open"),
    ("flirt", rf"\bmarry me|\b(love|fancy|kiss|crush on) {_YOU}\b(?! all| guys)"
     r"|\b(a date|go out with|single\?|dinner with)"),
    ("trade", r"\bfor a living|\byour (job|trade|profession|occupation)|\bwhere do you work"),
    ("name", r"\byour name\b|\bwho are you\W*$"),
    ("personal", r"\bhow old\b|\bwhere (are you from|do you live)"
     r"|\byour (family|wife|husband|kids|mother|hobb\w+|childhood|dreams?)|\babout yourself"
     r"|\bare you married"),
    ("taste", r"\bfavou?rite\b(?! (suspect|player|person))"),
    ("sums", r"\d ?([-+*/x]|plus|minus|times|divided by) ?\d|\bsquare root"
     r"|\b(plus|times) (two|three|four|five)\b"),
    ("advice", r"\b(i'?m|i am) (new|a beginner|lost|(so |really |totally )?confused)"
     r"|\b(game|this) is( \w+)? (confusing|hard|complicated)|\bi don'?t (get|understand) (it|this|the)"
     r"|\bfirst (time|game)\b|\b(any|some) (tips|advice)|\bnever played|^\W*help\W*$"
     r"|\bneed( some)? (help|advice)|\bhelp me\W*$|\bwhat (should|do|can) i (do|say)|\bsupposed to do"
     r"|\bhow (do|can) (i|we|you) (tell|spot|find|catch)"),
    ("unfair", r"\b(unfair|not fair|rigged|ganging up|picking on me|always me|nobody (listens|believes"
     r"|is listening))\b"),
    ("confess", r"\b(raise your hands?|hands up|speak now|step forward|own up|confess|come (out|forward"
     rf"|clean)|(reveal|show) (yoursel|themsel)\w+)\b.*\b{_KILLERS}"
     rf"|\b{_KILLERS}\b.*\b(raise (your|their) hands?|step forward|stand up|own up|confess|come (out"
     r"|forward)|(reveal|show) (yoursel|themsel)\w+)"),
    # The rules
    ("voting_rule", r"\b(a|we|votes?|there's a|it's) tied?\b|\bhow many votes (do|does|are need|to)"
     r"|\bhow does (the )?vot\w+ work|\bmajority\?"),
    ("promise_rule", r"\b(can|may) (i|we) (change|switch|take back)"
     r"|\bdo (i|we) have to (vote|talk|speak|answer)|\b(can|may) i (vote for|pass|whisper)"),
    ("lying_rule", r"\b(can|may|allowed to)\b.{0,24}\blie\b.*\?|\bwho (can|may|must) lie|\bis lying allowed"),
    ("dead_rule", r"\bcan (the )?(dead|ghosts|jailed)\b"
     r"|\bwhat happens (if|when) (i|you|we|some\w+) (dies?|gets?)"),
    ("rules", rf"\bwhat (does|do|can) (the|an?) {_ROLE}( \w+){{0,2}} do"
     rf"|\bwhat('?s| is| are)( an?| the)? {_ROLE}s?\W*$"
     rf"|\bhow (does|do) (the |this |an? )?({_ROLE}|game|night|it|this)( \w+)? work|\b(the|what) rules\b"
     r"|\bhow (do (i|we|you)|to|does( \w+){1,2}) (play|win)"
     rf"|\bexplain (the |what )(a |the )?({_ROLE}|game)|\bthe (goal|point of)"),
    # The record
    ("killers_left", rf"\bhow many( \w+){{0,2}} {_KILLERS}\b"),
    ("living", r"\bhow many\b.*\b(us|players|people|alive|left)\b"
     r"|\bwho('s| is| are)( still)? (alive|left|in the game|playing)"),
    ("survival", rf"\b(is|are) (the|our) {SPECIAL}( still| already)? (alive|dead|here|in the game|around"
     r"|gone)"),
    ("pair", r"\bxe (and|&) xe\b.*\b(together|team\w*|partners|in cahoots|in league|each other|the same"
     r"|both)\b"),
    ("clues", r"\b(where|what|any|was there|is there|who found|examine|search)\b.*\b(body|corpse|weapon"
     r"|knife|gun|fingerprints|footprints|blood|crime scene|witnesses|autopsy|cctv|cameras?)\b"),
    ("date", r"\b(what|which) (day|round|time)\b"),
    ("losses", r"\bwho (just )?(died|(was|got) (killed|murdered|rendered|taken))|\bwho('s| is) dead"
     r"|\bwhat happened (last|in the|over) ?night|\b(did|has) (any|some)(body|one) (die|get killed)"
     r"|\bhow did \w+ die|\bwhat happened to\b"),
    ("verdict", r"\bwho (did we (jail|lynch|vote out)|(was|got) (jailed|lynched|voted out))"
     rf"|\bwhat was the verdict|(^|, )was \w+( \w+){{0,2}} {_KILLER}\b|\bwhat (role|card) (was|did)"),
    ("voters", r"\bwho( else| all)? voted\b|\bhow did (the vote go|every\w+ vote)"),
    ("claims", r"\b(who|any\w+)( has| have|'s)?( \w+)? claim(ed|s)\b|\bwhat (did|has) (?!you)\w+ claim"
     r"|\bany claims"),
    ("tally", r"\b(most|more) (votes|accus\w+)|\bvote count|\btally"
     r"|\bwho('s| is) (leading|in the lead|being accused|on the block)|\bwhere do (we|the votes) stand"
     r"|\bwho (is|are) (every\w+|people) voting"),
    ("recap", r"\brecap|\bsum(mari[sz]e|mary| (it |things )?up)|\bwhat did i miss|\bcatch me up"
     r"|\bfill me in|\bwhat('s| is| has)? (going on|happen\w+)( so far| here)?\W*$|\bwhat do we know"),
    ("quoted", r"\bwhat did (?!you|i\b)\w+( just)? say|\bwhom? (did|does) (?!you|i\b)\w+ (accuse|suspect)"),
    ("quietest", r"\bwho\b.*\b(quiet\w*|silent|(n't|not) (spoken|said|talked)|the least\W*$(?<!sus))"),
    ("loudest", r"\bwho\b.*\b(loudest|talk\w*( the)? (most|too much))"),
    ("prospects", r"\b(who('s| is)|are we) (winning|losing)|\b(can|will) (we|the town|town)( still)? win"
     r"|\b(our|the) (chances|odds)|\bhow are we doing"),
    # Guesses about the night
    ("whom_to_protect", rf"\bwhom?\b.*\b(should|would|ought)\b.*\b{_GUARD}"),
    ("whom_to_check", rf"\bwhom?\b.*\b(should|would|ought)\b.*\b{_CHECK}"),
    ("next_victim", r"\bwho\b.*\b(will|would|going to|gonna|'ll)\b.*\b(die|kill|killed|murder\w*"
     r"|target\w*)\b|\bwho dies|\bnext (victim|to die|target)"),
    # Requests and plans that the reader has no kind for, or has missed
    ("mercy", rf"\b(don'?t|do not) (kill|murder|render)\b|\b{_KILLERS}\b,.*\b(kill|murder|spare|take)\b"),
    ("protect", rf"(^|[,.!] |\b(please|pls|plz|should|to|{SPECIAL}|(can|could|will"
     rf"|would) \w+( \w+)?) ){_GUARD} (?!your|the|time|it\b)|\bneed (some )?protection"),
    ("check", rf"(^|[,.!] |\b(please|pls|plz|should|to|{SPECIAL}|(can|could|will"
     rf"|would) \w+( \w+)?) ){_CHECK} (?!your|the|out|this|it\b)"),
    ("hide", rf"\bshould (the|our) {SPECIAL} (come (out|forward)|claim|reveal|speak)"
     r"|\b(stay|keep|remain) hidden|\b(don'?t|do not|no(body| one)( should)?) (claim|reveal)"),
    ("all_claim", rf"\bmass ?claim|\b{_LETS}( \w+){{0,2}}(?<! the)(?<! that) claim\b"
     rf"|\b{_LETS}\b.*\b(reveal|(our|their|your) (roles?|cards?))"),
    ("abstain", r"\babstain|\bwait (until|till|for) (tomorrow|the next)|\bwait a day|\bskip\b"
     r"|\bno[- ](lynch|vote)\b|\bvote( for| out)? no(body| one)"
     r"|\b(not|don'?t|no(body| one)) votes?( at all| today|\W*$)"),
    ("by_lot", r"\b(at )?random(ly)?\b(?! (question|thought|fact))|\b(flip|toss) a coin|\broll (a|the) di"
     r"|\beeny|\balphabetical|\bdraw (straws|lots)"),
    ("hunt_the_quiet", rf"\b({_OUST}|pressure)\b.*\b(quiet\w*|silent|lurk\w+|(talk|spoke"
     r"|said)\w* (the )?least)"),
    ("self_vote", rf"(^|[,.] |\b(just|then|can|please|ahead and) ){_OUST}( for)? me\b(?! and)"
     r"|\bdare you to vote|\bsacrifice myself|\bi volunteer"),
    ("spare", rf"\b(don'?t|do not|not( to)?|won'?t) {_OUST}\b(?!( for)? you)|\bspare\b|\bleave \w+ alone"
     r"|\b(stop|quit) (accusing|picking on|blaming)|\btruce|\b(back|lay) off"),
    ("ballot", r"\b(vote|voting) (now|already)|\b(ready|time) to vote|\bjust vote\W*$|\blet'?s vote\W*$"
     r"|\benough talk|\bhurry up|\bget on with"),
    ("go_round", r"\b(every(body|one)|each of (you|us)|we (all|each)|go (a)?round)\b.*\b(name|list|share"
     r"|give|say who|tell)\b.*\b(suspects?|reads?|name|person|who)"),
    ("together", r"\b(stick|work|vote|band) together|\bteam up|\bvote with you|\b(for|with) who(m)?ever"
     r"|\bbe (my )?(friends?|all(y|ies))|\bmake a deal|\balli(ance|es)\b|\b(don'?t|not) split"
     r"|\bas a (bloc|block|team|group)"),
    ("in_private", r"\bin private|\bkeep a secret|\bprivately|\bwhisper (to )?me|\bdm me"),
)

# Questions and challenges to one player. Put to the table, whoever answers takes them as their own.
_ASKED = (
    ("two_suspects", r"\b(two|2|three|3|top (two|three))\b.*\b(suspects?|sus\w*|names|picks)\b|\brank\b"
     r"|\b(tier|read) ?list"),
    ("suspect", r"\bleast favou?rite|\btrust (the )?least|\bleast trust\w*"
     r"|\byour (strategy|game ?plan|move|vote going)"),
    ("trust", r"\bfavou?rite (player|person)"),
    ("guilt", r"\b(swear|promise|admit|tell me|look me in the eye|blink|if)\b.*\byou'?(re"
     rf"| are)( \w+){{0,2}} {_KILLER}\b|\b(are|will|did|would) you( \w+){{0,2}} (kill|murder)|\badmit it"
     r"|\bconfess\b|\bhiding (some|any)thing|\bwhat are you hiding"),
    ("character", r"\breason\b.*\b(not|n't)\b.*\byou\b|\b(last|final) words"),
    ("alliance", r"\byou (and|&) xe\b|\bxe (and|&) you\b"),
    ("murder", r"\bwho (benefits|gains|profits|wanted)|\bmotive\b|\bwhat do you think happened"),
    ("persuasion", r"\b(would|could|will)( it take to)? (change your mind|convince you)"
     r"|\bhow (can|do) i (convince|prove)"),
    ("supposing", r"\bwh?at would you (do|say|think)\b.*\bif\b|\bif i (told|said|were|was|claimed)\b"),
    ("manner", r"\b(why|you)\b.*\b(nervous|defensive|aggressive|calm|angry|jumpy|sweating|smiling|shaking"
     r"|eager|pushy|rude|mean|weird|shifty|staring|looking at)\b"),
    ("what_if", r"\bwhat happens if|\b(what|and) if\b|\b(suppose|if)\b.*\b(wrong|turns? out|flips?)\b"),
    ("certainty", r"\bhow (sure|certain|confident)|\bare you (sure|certain|confident)|\bscale of"),
    ("character", r"\b(can|should|would|do)(n't| not)? (i|we)( \w+)? (trust|believe|keep|\w+ you out)\b"),
    ("character", r"\bwhy( \S+){0,3} (vote|jail|lynch)( for)? you\b|\b(prove|convince|defend yourself)\b"),
    ("guilt", rf"\b(are you|r u|aren't you)( \w+){{0,2}} {_KILLER}\b|\bdid you (kill|murder|do it)"),
    ("character", r"\bfor yourself|\byour defen[cs]e"),
    ("guilt", r"\bside are you on|\byour (partner|accomplice|teammate)|\b(was it|it was) you\b"),
    ("accomplice", r"\bwho\b.*\b(partner|accomplice|teammate|work\w* with|else|other one)"),
    ("role", rf"\b(are you|r u|aren't you|you're|you are)( \w+){{0,2}} ({SPECIAL}|citizen|villager|user)\b"),
    ("role", r"\b(your|ur|'s) (role|card)\b|\bwhat (role|card)|\bwhat are you\W*$|\bclaim\W*$"),
    ("story", r"\b(you are|you're|youre|ur)( \w+){0,2} (lying|liar|bluffing|faking)|\byour (story|claim)"),
    ("story", r"\bdid you lie|\bi (don'?t|do not) believe you|\bcontradict|\b(don'?t|not) buy"
     r"|\b(doesn'?t|not) add up|\bmakes no sense"),
    ("alliance", r"\byou( \w+){0,2} (defend|cover|vouch|st\w+ up|sid(e|ed|ing)\b|work\w* with|in league)"),
    ("alliance", r"\bwhy\b.*\byou( \w+)? (follow|back|listen|cop(y|ied)|go\w* along)"),
    ("alliance", r"\byour (friend|ally|buddy)|\byou two\b"),
    ("murder", r"\bwhy\b(?!.*\byou (did|kill)).*\b(kill|murder|die|dead|render|target)"),
    ("timing", r"\bwhy\b.*\b(wait\w*|sooner|earlier|only now|so late)\b"),
    ("holder", rf"\bwho('s| is| do you think is)( the| our)? (real )?{SPECIAL}\b"),
    ("holder", rf"\b(is|are) (there|any\w+|the)( \w+){{0,2}} {SPECIAL}\b"
     rf"|\bdo we( still)? have an? {SPECIAL}"),
    ("suspect", r"\bwho (killed|murdered|did (it|this)|dunn?it)|\bwho\b.*\bthink it (is|was)"
     r"|\bany (info\w*|leads?|news|clues?|hints?|hunch\w*|guess\w*|theor\w+|suspects?)"),
    ("alibi", r"\bwhere were you|\balibi|\b(you do|you see|you doing)\b.*\bnight"),
    ("deeds", r"\b(check|investigat|protect|saved?\b|heal|ghost|s[eé]ance|night action|results?\b"
     r"|what (did )?you (find|found|learn))"),
    ("trust", r"\bwho\b.*\b(never|least|not suspect)\b"),
    ("motive", r"\bback (that|it) up|\b(i done|did i do|i say)\b"),
    ("support", r"\bagree\b(?! with)|\bwith (me|us)\b|\b(back|join|help|follow) me\b"),
    ("suspect", r"\b(will|would|going to|gonna|should)\b.*\b(vot|jail|lynch|do\b|go\b)|\bwho\b.*\bvoting"),
    ("suspect", r"\bare you voting|\bgets your vote|\byour plan|\bany (ideas|thoughts|reads)"),
    ("vote", r"\bvot(e|ed|ing)\b|\bregret|\byesterday|\bverdict|\bchang\w+ your mind|\bswitch"),
    ("motive", r"\bwhy\b.*\b(accus|suspect|sus\b|blam|think|after|pick|attack|push|me\b)"),
    ("motive", r"\b(against|evidence|proof|reasons?)\b|\bwhat (makes|made) you|\bhow do you know"),
    ("trust", r"\btrust|\bbelieve|\bvouch|\brely|\bagree|\bwho\b.*\b(innocent|safe|clear)"),
    ("silence", r"\bquiet|\bsilent"),
)

# Manners, moods and jokes.
_SOCIAL = (
    ("greeting", r"\bhow (are|r) (you|u|we)|\bhow('s| is) (it going|every\w+|your day)|\bhow do you feel$"
     r"|\bsleep well|\bwhat'?s up|\bare you (ok|okay|all right|nervous|scared)"),
    ("thanks", r"\b(thanks?|thx|cheers|appreciate)\b"),
    ("sorry", r"\b(sorry|apolog\w+|my bad|forgive me|oops)\b"),
    ("insult", r"\b(idiots?|stupid|dumb|morons?|fools?|ugly|useless|losers?|clowns?|suck|smell|stink"
     r"|hate (you|u)|terrible at|better than you|worst (player|town)|pathetic|annoying|sheep)\b"),
    ("hush", r"\bshut up|\bbe quiet|\bstop talking|\btalk too much|\bshush"),
    ("praise", r"\b(nice|love your|like your|great|good) (hat|coat|job|point|work|call|catch|one|style"
     r"|speech)|\bwell (done|said|played)"
     r"|\b(you'?re|you are|you look|you seem)( \w+){0,2} (smart|clever|great|brilliant|lovely|beautiful"
     r"|handsome|cute|nice|best|genius|amazing)"),
    ("mourning", r"\b(rip|r\.i\.p|rest in peace|poor|miss (him|her|you|\w+ already)|moment of silence"
     r"|so sad|condolences|funeral)\b"),
    ("fear", r"\b(scared|afraid|terrified|frightened|panic\w*|want to die|(gonna|going to) die|doomed)\b"
     r"|\bi'?m( \w+)? (nervous|worried)"),
    ("bored", r"\b(bor(ed|ing)|yawn|sleepy|tired|zzz+|taking forever)\b"),
    ("wary", r"\btrust (any|no)(body| ?one| of you)|\bcould be any"
     r"|\b(everyone|everybody|you)('s| is| are| look)( all)? sus\w*"),
    ("seconding", r"\bxe (has|makes|made) a( \w+)? point|\bxe('s| is) right|\bi('m| am)? (agree )?with xe"
     r"|\bwhat xe said"),
    ("calm", r"\b(calm down|relax|chill|deep breath|get along|be nice|stop fighting|slow down|be (hasty"
     r"|careful|rash|patient|civil)|(not|don'?t) (rush|panic)|take our time|think (this|it) through)\b"),
    ("farewell", r"\b(bye|goodbye|gotta go|got to go|brb|see (you|ya)|i quit|i give up|i'?m leaving"
     r"|good ?night)\b"),
    ("food", r"\b(hungry|starving|thirsty|pizza|lunch|dinner|breakfast|snacks?|coffee|tea|beer|wine|cake"
     r"|cookies?|sandwich\w*|tacos?|cheese|soup|eat|drinks?)\b"),
    ("weather", r"\b(weather|rain\w*|sunny|snow(ing)?|foggy|lovely day|nice day)\b"),
    ("laugh", r"\b(lol|lmao|rofl|(ha){2,}h?|(he){2,}|jk|kidding|joking|plot twist|walks? into a bar"
     r"|the butler|can'?t refuse|with the fishes|ba dum)\b|[😂🤣]"),
    ("cheer", r"\b(good luck|have fun|glhf|we (can do|got|'ve got) this|go (team|town)|let'?s (go|do this"
     r"|win)\W*$|woo+|yay|hooray)"),
    ("hello", r"^\W*(hi|hello|hey|hiya|howdy|yo|greetings|(good )?(morning|evening"
     r"|afternoon))\b( \w+){0,3}\W*$|\bnice to meet|^\W*(hi|hello|good morning)\b"),
    ("unsure", r"\b(idk|dunno|no (idea|clue)|i (don'?t|do not) know|not sure|nothing to (say|add))\b"
     r"|^\W*(hm+|um+|uh+|pass)\W*$"),
    ("assent", r"^\W*(yes|yeah|yep|ok|okay|sure|fine|right|true|agreed?|i agree|same|me too|exactly"
     r"|sounds good|wow|omg|oh|whoa|cool|nice|interesting|great|well)\W*$"),
    ("dissent", r"^\W*(no|nope|nah|no way|i disagree|wrong|nonsense)\W*$"),
)

# The loosest cues come last.
_LOOSE = (
    ("motive", r"\b(why|how come)\b.*\byour?\b|\bexplain\b|\b(sure|certain|confident)\b|\byour case\b"),
    ("suspect", rf"\b(who|which)\b.*\b({_KILLER}|sus\w*|next|worst|worr\w+|pick|choose)\b|\b(a|one) name\b"
     r"|\bspeak up|\bhear from|\bpick (some\w+|one)|\bsay something|\bthe plan\b|\bwhat now"),
    ("opinion", r"\byour (reads?|take|thoughts?|theory|guess|gut|opinion)|\bwhat do you (know|think|make)"),
    ("taste", rf"\bdo {_YOU} (like|enjoy|prefer|play|watch|have an?)\b|\bhave you ever|\bwould you rather"),
)
_LAST = (
    ("stunt", r"^\W*(xe,? )?((can|could|will|would) you |please )?(do an?|blink|jump|stand on|pretend"
     r"|act like|(talk|speak) (like|in)|draw|bark|meow|roll|clap|wink|hug|high five|fetch|bring me|make me"
     r"|pass (me )?the|give me (an?|your) (?!name|reason|read|suspect))\b"),
    ("support", rf"\bfollow (me|my lead)|\btrust me on|(^|[,.] |\b{_LETS}\b.*\b){_OUST}\b"),
    ("scheme", rf"\b{_LETS} |\b(plan|idea|strategy)\b"),
)
# fmt: on

SORTS: tuple[tuple[str, str], ...] = (*_PLAIN, *_ASKED, *_SOCIAL, *_LOOSE, *_LAST)

OF_THE_GAME = (
    rf"\b({_KILLERS}|{_ROLE}s?|{_OUST}\w*|town\w*|sus\w*|accus\w+|guilt\w*|innocen\w+|li(e|es|ar|ars)|lying"
    r"|truth|trust\w*|clues?|evidence|claim\w*|roles?|nights?|tonight|kill\w*|murder\w*|dead|quiet|game"
    r"|judge|ballot|some(body|one)|one of (us|you)|careful\w*"
    r"|mistakes?|feels? (off|wrong)|fishy|who did it|info\w*|win|lose)\b"
)


@lru_cache(maxsize=1024)
def sort_of(text: str, *, is_question: bool, is_addressed: bool) -> str:
    """`is_addressed` is whether it wants somebody's answer. The sort is empty if no cue fits."""
    if is_question:
        cues = SORTS
    else:
        cues = (*_PLAIN, *_SOCIAL, *((*_ASKED, *_LOOSE) if is_addressed else ()), *_LAST)
    text = text.strip().lower()
    return next((sort for sort, cue in cues if re.search(cue, text)), "")
