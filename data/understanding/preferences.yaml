flags:
  newToMe:
    - new (to|for) me|(something|anything) new(?! (wave|age|jack))|new <act>|(?<!(@artist|'s|brand) )new (music|stuff|songs|tunes|tracks)(?! (from|of|released|by))
    - (havent|have not|never|not) (already |ever )?(heard|listened to)( of)?( before| yet)?|(i )?dont (already )?know( yet| already)?<stop>|unfamiliar|(ive|i have|already) (already )?(heard|know)(?= (all )?@reference)|^(already )?(heard|know)(?= (all )?@reference)
    - (?<=(find|finding|discover|discovering|for|need) (some )?)new(?! (wave|age|jack|york|orleans|year|years|releases?|zealand|school|romantic))
  deepCuts: ["deep(er|est)? (- )?cuts?|deeper (tracks|picks)|(go|dig|dive|digging|going) (a (bit|little) |even )?deeper|b (- )?sides?|album tracks|rarities|not (the|their|his|her) (big )?(hits|singles)|<sans> (their|his|her) <hits>|(?<=^|@artist (<music> )?(, )?(but )?)<sans> the <hits>|(lesser|less) (- )?known(?= (@artist|<song> (by|from)))"]
  surprise: ["surprise me|^((ok|now|play|try|give me|,) ){0,3}something different(?=( please)?( [.!])?$)|(something|anything) (random|unexpected|surprising|(completely|totally|entirely) different(?=( [.!])?$))|random <music>|(bored|tired|sick) (of|with) (everything|all my <music>|my (own |usual )?<music>)|in a (musical )?rut|dealer 's choice|feeling lucky|(out of|outside) my comfort zone|wild ?card"]
  obscure:
    - (not|nothing|no|non|isnt|arent|without) (- )?(<very> )?(the |as )?(mainstream|popular|famous|well (- )?known|obvious|commercial|overplayed|big names|hits|top 40)
    - <sans> the <hits>
    - <sans> the (usual|typical|same old)( (suspects|<music>|<act>)|(?= <end>|$| please))
    - underground(?! (hip|rap))|obscure|underrated|overlooked|unknown|niche|hidden gems?|(lesser|little|less) (- )?known|under the radar|off the beaten (path|track)|up (- )?and (- )?coming|(small|smaller) <act>|(nobody|no one) (knows|has heard of)
  familiar: ["(not|nothing) (too )?obscure|well (- )?known|popular|famous|mainstream|(greatest|biggest|big|top|chart) hits|(?<!(that|it|which) )hits|top 40|crowd (- )?pleasers?|(everyone|everybody) knows|classics|(?<!not )familiar(?! with)|essentials?|(where|how) (do|should|to) (i )?(start|begin)(?! (all )?(over|again|afresh|fresh|from scratch))|(intro|introduction|gateway) to|(?<=for )beginners?"]
  early:
    - (early|earlier|earliest|old|older)(?= @artist)|(?<=(their|his|her|'s) )(early|earlier|earliest|old|older)
    - (early|earlier) (stuff|work|years|days|albums|material|career|stages?|period)|debut
  late:
    - (late|later|newer)(?= @artist)|(?<=(their|his|her|'s) )(late|later|newer)
    - (?<!(for|find|finding|discover|need) (some )?)new(?= <music> (from|by) @artist)
    - (late|later) (stuff|work|years|albums|material|career|period)

marks:
  forever: ["never (<word> ){0,6}again|ever again|never (play|recommend|suggest|show)|(dont|do not) ever|(ban|block|blacklist)(?= @| that| this| them)|(permanently|forever|for good)<stop>"]
  correction: ["(<start>no (, )?)?i meant|(<start>(no|sorry|oops|wait) (, )?)i (mean|said|asked for)|not what i (meant|asked)|(scratch|strike) that|correction"]
  # Others of the kind that is under way, when the message names nobody.
  kindred:
    - (?<!(<not>|too|less|all|very|so) )(simil[ai]+r|alike)(?! to (?!(this|that|these|those|them|it|him|her)( |$))<word>)|(who|what|anyone|anybody|someone|anything) else (is |sounds? )?like
    - (?<!<not> (<word> ){0,2})((other|different) <act>|(anyone|anybody|someone|somebody|who) else)|along (those|these|the same) lines|in (the same|that|this) vein
  # A change in a word that nothing else has read.
  unplaced: ["(less|more|too|not (so|as)) [a-z]{3,}(y|ing|ar|ic|ish|al|ous|ive|ful)(?<!(thing|variety|similar|today|ly))<stop>"]
  playlist: ["(?<!(the|this|that|my|our|your) (<word> ){0,2})(playlist|play list|mixtape)"]
  count:
    - (?<!(number|#|first|last|those|these|the|top|least|than) )(<number>)(?= (- )?((?!(of|and|or|is|was|years?|minutes?|hours?|am|pm|is|that|with|in|for|to|answers?) )<word> ){0,3}(songs|tracks|tunes|pieces|picks|suggestions|recommendations|recs|bangers|hits|classics|anthems|ballads))(?<!one)
    - (?<=(give me|gimme|show me|get me|find me|play me|make it|make that|another|top|just|only|list|name|recommend|suggest|i want|i need|playlist of) (a )?)(<number>)(?! (hours?|minutes?|mins?|years?|am|pm|that|of|like|with|0s))(?<!top 40)
    - (?<!(number|#|first|second|third|last|this|that|the|track|song) )(<number>)(?= more(?! like| <word>(?<!please|songs|tracks|by|from))| (song|track) (playlist|mix))
    - ^(<number>)(?= more like)
    - (?<=^(<word> ){0,3})(?<!(the|this|that|first|last|second|third) )one(?= (song|track))
  soundtrackWord: ["soundtracks?|osts?|scores?|themes?|(music|songs?|something|tracks) (from|of|in)"]
  # Needed when the title is also an artist or a date.
  screenWord: ["soundtracks?|osts?|scores?|film|movie|game|musical|series"]
  soundtrack: ["_ ('s |\" )?(soundtracks?|osts?|scores?|themes?)", "(soundtracks?|osts?|scores?|themes?|music|songs?|something|tracks) (from|of|in|to) (the (film|movie|game|show|series) )?(\" )?_"]

adjustments:
  - { axis: popularity, direction: less, say: ["more (underground|obscure|niche|unknown)|(less|(?<!(not|nothing) )too) (mainstream|popular|famous|obvious|commercial|well (- )?known)"] }
  - { axis: popularity, direction: more, say: ["more (mainstream|popular|famous|familiar|accessible|well (- )?known)|better (- )?known|(less|(?<!(not|nothing) )too) (obscure|underground|niche)"] }
  - { axis: energy, direction: less, say: ["slower|slow (it|things) down|(less|lower the) (energy|tempo|energetic)|(?<!(not|nothing) )too (fast|energetic|upbeat)|(tone|take|bring|turn) it down"] }
  - { axis: energy, direction: more, say: ["faster|quicker|speed (it|things) up|more (energy|energetic|uptempo)|(pick up|up|raise) the (pace|tempo|energy)|(?<!(not|nothing) )too (slow|sleepy)|turn it up"] }
  - { axis: year, direction: less, say: ["(older|earlier)(?! (than (the )?\\d|brother|sister|people|<music>|<act>))(?<!(or|and|from|getting|you|played|suggested) \\w+)|(?<!(not|nothing) )too (new|modern|recent)|further back"] }
  - { axis: year, direction: more, say: ["newer(?! (than (the )?\\d|<music>|<act>))(?<!(or|and) \\w+)|more (recent|modern|current|contemporary)|(?<!(not|nothing) )too (old( school| (- )?fashioned)?|dated)|less (old (- )?fashioned|dated)"] }
  - { axis: length, direction: less, say: ["shorter(?! than)|(?<!(not|nothing) )too long"] }
  - { axis: length, direction: more, say: ["(?<!(no|any) )longer(?! (than|list|playlist|mix))|(?<!(not|nothing) )too short"] }
  # No source says who influenced whom, so an artist's kin from before or after their time stand in.
  - { axis: year, direction: less, likens: true, say: ["<undenied>((who|what|that) (influenced|inspired)|<forerunners> (of|on|to))(?= <seed>)|(?<=<seed> 's |@reference )<forerunners>|(?<=who <is> <seed> )(influenced|inspired) by"] }
  - { axis: year, direction: more, likens: true, say: ["<undenied>((who|(?<=<act> )that) <is> (influenced|inspired) by|<heirs> (of|to))(?= <seed>)|(?<=<seed> 's |@reference )<heirs>|(?<=who (did|has|have) <seed> )(influenced?|inspired?)"] }
  # With nothing to be older than, "older songs" is an era.
  - { axis: year, direction: less, midTopic: true, say: ["(older|earlier)(?= (<music>|<act>))"] }
  - { axis: year, direction: more, midTopic: true, say: ["newer(?= (<music>|<act>))"] }

closeness:
  exact: ["(exactly|just) like|(very|really|extremely|super|most) (similar|close)|identical|exact same|as close as|sound (- )?alikes?"]
  loose: ["(vaguely|loosely|somewhat|kinda|kind of|sort of|a bit|a little|roughly|remotely) (like|similar|inspired)|in the spirit of|ballpark"]

aspects:
  style: ["(same|similar) (kind of |sort of |type of )?(style|sound|genre|production)"]
  mood: ["(same|similar) (kind of |sort of |type of )?(mood|vibes?|feel|feeling|atmosphere|emotion)"]
  energy: ["(same|similar) (kind of |sort of |type of )?(energy|tempo|pace|beat|intensity|groove)"]
  voice: ["(same|similar) (kind of |sort of |type of )?(voices?|vocals|singing)|(voices?|vocals|sings?|singing) (like|similar)"]
  era: ["(same|similar) (era|period|time|decade|years?)"]
  lyrics: ["(same|similar) (kind of |sort of |type of )?(lyrics|themes?|message|subject|meaning)|(lyrics|lyrically) (like|similar)"]
  instruments: ["(same|similar) (instruments|instrumentation)"]
