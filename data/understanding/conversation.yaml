intents:
  undo: ["undo|revert|^(please |can (you|we) )?(go|take (that|it|me)) back( a step| one| please)?<stop>|^(scratch|forget|cancel) that( [.!])?$|^never ?mind( that)?( [.!])?$"]
  startOver: ["start (all )?(over|again|afresh|fresh|from scratch)|(<start>|please |lets )(reset|restart)|forget (everything|all (of )?(that|this)|it all)|clean slate|clear everything|new (conversation|chat|session)"]
  explain:
    - <start>((but|and|so|ok|hmm) )?why(?! (not|dont))(?= <end>|$| (that|this|these|those|the|your|both|all|him|her|choose|include|suggest|recommend|\d+|did|do you|was|is|would you|are|were|number|#|@\w+|them|it|track|song|pick))
    - explain (that|this|why|your|the|yourself)|how come|what made you|how (is|does) (that|this|it|the \w+ one) (similar|fit|match|relate)
  identify:
    - (what|which|whats) (the )?(kind of |type of )?(sub ?)?(genre|style|year|album|language|decade|country|music)s? (is|was|are|were|of|does|did|would)(?! (good|best|similar|like|you recommend))
    - who (sings|sang|made|wrote|performs|plays|is singing|is (this|that|the <word> (one|song|track|artist)))|whos (this|that|singing|the (artist|singer|band))|what (is|was) (<word> ){1,4}called|who (is|are) (@artist|they|he|she)<stop>
    - when (was|did|is) (<word> ){1,5}(released|come out|made|recorded|from)|where (is|are) (<word> ){1,4}from|tell me (more )?about|what( is|s) (this|that)( song| one| track)?( called| about)?<stop>
  allow:
    - (vocals|lyrics|singing|swearing|cursing) (is|are) (fine|ok|okay|allowed|welcome|alright)
    - (is|are) (fine|ok|okay|allowed|welcome|alright) (again|now|after all)|unblock|unban|(?<=^|please )allow|(lift|remove) the (ban|block)|stop (avoiding|blocking)|you can (play|include) (<word> ){1,3}again|(ok|okay|fine) with (<word> ){1,3}(again|now)|dont mind (<word> ){1,3}(anymore|any more|now|after all)
  help: ["^help( me| please)?( [.!?])?$|what can (you|i) (do|ask|say)|how (does|do) (this|it|you|i) (work|use)|(who|what) are you|what do you do"]
  greeting: ["hi+|hello+|hey+|heya|hiya|howdy|yo|greetings|sup|whats up|good (morning|afternoon|evening|day)|how are you|hola"]
  thanks:
    - thanks*|thank (you|u)|thankyou|thx|ty|cheers|appreciate|bye|goodbye|good ?night|see you|thats (all|it|enough)|that (will|should) do|(im|we are|all) (done|good|set)
    - ^((<very>|wow|oh|thats|its|ok|,) ){0,7}(<good>|alright|wow)( (job|work|picks?|choices?|selections?|stuff|list|songs|playlist|mix))?( [.!,:)]){0,6}$
  offTopic:
    - (whats|what is|hows|how is) the (weather|time|capital|meaning|population|score)|weather (today|tomorrow|forecast)|what time is it|capital of|stock price|who won|recipe for
    - (write|draft|translate|summari[sz]e|debug|fix|solve|calculate|book|order) (me |my |a |an |this |some |the ){1,2}(<word> )?(code|email|essay|poem|script|function|letter|program|flight|table|pizza|bug|equation|text|homework|hotel)
    - tell me a (joke|story)|how (do i|to|can i) (make|cook|bake|fix|install|get to|change|lose)|ignore (all |your |the |previous ){1,3}instructions|(recommend|suggest) (me )?a (good )?(movie|film|book|restaurant|laptop)

signs:
  request:
    - more|another|others|else|next|again<stop>|keep (going|(them|it|em) (coming|going))|continue|go on|different|instead|replace|swap
    - give me|gimme|play|add|recommend|suggest|find|show me|looking for|(can|could) (i|we|you)|i (want|need)|id like|something|anything|music for|songs for
  music: ["<music>|<act>|listen|listening|hear|play|genre|recommend(?! (me )?a )|recommendations|suggestions|soundtrack|singing|vocals"]
  question: ["^(what|whats|who|whos|when|where|how|which|is|are|do|does|did|will)(?! about)"]
  opinion: ["<hate>|(dont|do not) (really )?like|not a fan|sucks"]
  displeased: ["^((hmm|no|nah|meh|nope|,|\\.) ){0,4}(nah|meh|nope|not (really |quite )?(my (thing|style|vibe|taste|cup of tea)|for me|what i (wanted|had in mind)))( [.!]){0,3}$"]
  wholeRequest: ["(music|songs|tracks|playlist|tunes|soundtrack)(?! (please|<stop>)(?<=more \\w+ please))(?<!more \\w+)(?<!(other|different) \\w+)", "something (for|to|that)"]

moves:
  new: ["something (else|(completely |totally |entirely )?different)|(new|different|another) (topic|request|playlist|direction)|(change|switch) (of pace|of plans?|gears|topics?|the subject)|forget (that|about|it)|never ?mind|unrelated|moving on|^((ok|okay|right|alright|thats|,) ){0,3}enough( of (that|this))?(?= [,.!])"]
  narrow:
    - ^((ok|okay|good|nice|great|yes|hmm|thanks|,|\.|!) ){0,7}(but|only|just|make (it|them)|keep|same|with|without|preferably|in|for|good for|about)
    - (only|just) (the|ones)|ones|the same|only<stop>|^(some |a few |one )?more( please)?( [.!?])?$|keep (going|(them|it|em) coming)
  alongside: ["too<stop>|also|as well|add|adding|include|throw in|mix in|more"]
  add: ["(how|what) about|now|next|then|instead|maybe|^and|plus|another|lets (try|get|have|do|see)|some @artist"]

facetBreak: ["[.,;!?]|but|and(?! @(artist|track|album))|for|without|while"]
