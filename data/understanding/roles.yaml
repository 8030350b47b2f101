# An opener governs the entities after it. Where two begin at one word, the longer wins, then the one listed first.
openers:
  neutral:
    - not (just|only|necessarily|sure|picky)|no (idea|matter|preference|particular|problem|worries)
    - (dont|do not|wouldnt|would not|doesnt) (really )?(mind|hate|dislike|know|matter|have to be|need to be|care(?! for))
    - (cant|cannot|couldnt) (seem to )?(stop|find|remember|think|go wrong)
    - (never|not|havent|have not) (really )?(heard|listened|been|found|familiar)
    - why not|if not|or not|not limited to|(i|we) (feel|felt) like|(?<=<name> (["'),] )?)(by|from)
  avoid:
    - (<not>) (<very> )?(a (big |huge )?fan of|in the mood for|into|keen on|care for|looking for|interested in|feeling|feel like|want to (hear|listen to)|wanna hear|want|need|play|add|include|give me|recommend|suggest|<love>)
    - <hate>
    - (anything|everything|all) but|(other|rather) than|instead of|opposite of|apart from|aside from|(stay|keep|steer) (away from|clear of)|get rid of|(leave|take|cut) out|free of
    - (no|not|nothing|never|without) (<very> )?(too|as|so|overly)
    - no more|(?<!(good|great|not) )enough( of| with)?|stop (playing|suggesting|recommending|with)
    - no|not|nothing|none|never|neither|without|w / o|sans|minus|except|excluding|exclude|avoid|avoiding|skip|remove|ban|block|besides|zero|isnt|arent|drop the|lose the|ditch
    - (?<=<start>((and|but|just|ok) )?)forget( about)?( the)?(?= @)
    - (dont|doesnt|do not|does not) (be|have|contain|use|feature|sound)
    - (im|i am|were|we are) (so |kinda )?(over|(done|through) with)|hold the|before (they|he|she) (went|got|turned|became)
  less: ["too (much|many)|(?<!(me|some) )too(?= @(mood|genre|quality))|less|fewer|(tone|dial) (down|back)"]
  like:
    - (?<!(i|id|would|also|really|do|we|d|you) )like|simil[ai]+r( <word>)? to|simil[ai]+r|sim[ui]l[ai]+r|akin to|close to|comparable to|such as|a la|ala|#like|e \. g \.|eg|think
    - (vein|style|lines|spirit|vibes?|sound|realm|manner|feel) (of|as)|reminiscent of|reminds? me of|(?!(?<=@genre )\w+ by @genre)(inspired|influenced) by|fans? of|ffo|riyl|based on|resembl\w+|related to|if (i|you) (like|love|enjoy)
    - ((alternatives?|answer) to|(equivalents?|contemporaries|peers|likes) of|between)(?= @artist)|(?<=@(voice|genre|mood|place|language) )versions? of(?= @artist)
  fond:
    - (i|we|ive|im) ((?!(<not>|<music>) )<word> ){0,2}?(?<!would )(<love>|into|obsessed with|listen to|listening to|a (big |huge )?fan of)(?! to)
    - <adore>
    - (?<!(<not>|<not> really) )(likes|loves|adores|is into)(?= @artist)
    - my favou?rites?|<start>(love|loving|big fan of)
  blend: ["(hint|touch|tinge|dash|splash|twist|element|sprinkle)s? of|(mixed|blended|crossed|fused|infused|tinged|flavou?red|laced|spiced) with|(?<=@genre )(inspired|influenced) by(?= @genre)|meets|(a bit|a little|slightly|bit|but|make it|make them|even) more|leaning( towards?)?"]
  more: [more(?= @(mood|genre))]
  want:
    - (<hate>|(<not>) (<love>|want)) (everything|anything|all( <music>)?) (but|except|other than|apart from)
    - by|from|add|adding|play|include|put on|throw in|queue|featuring|(how|what) about|best of
    - (i|we|id|wed) (would |also |just |really )?(want|need|wanna)|(id|wed|i would|we would) (also |really )?(like|love|prefer)
    - (some|more|more of|some of|only|just)(?= @artist)|(give|get|show) me|(can|could) (i|we) (get|have|hear)|lets (get|have|hear|do|try)
  stop: ["[.!?;]|but|however|though|although|because|instead|something|(?<!no )just|while|when"]

# In these, _ stands for the entity.
context:
  avoid:
    - _ (<music> )?(<is> )(<very> )?(<bad>|out(?= <end>|$)|not (<very> )?(my|for me|what i))
    - _ (sucks|(- )?free(?= <music>|<stop>)|isnt (<very> )?(my|for me)|(, )?never again|(, )?(but )?not any ?more)
    - (leave|take|keep|cut) (the )?_ out|non (- )?_
  blend: ["_ (- )?((influenced|inspired|infused|tinged|flavou?red|leaning)(?! (with|by|towards?) (<word> ){0,3}@(genre|mood|artist))|ish|influences?|elements|twist|undertones|edge)"]
  like: ["the @(place|language) _(?! <word>)", "_ ('s )?(- )?(style|styled|esque|like(?! <name>)|type|vibes?|vibey|sounding|adjacent|alikes?|soundalikes?|kind of|fans?|meets)", "_ ('s )?(?!(and|or|with|for|but) )(<word>|@\\w+) (- )?(era )?(vibes?|type)", "<start>_ (, )?but (with |more |less )?(@mood|@genre|#\\w+)"]
  want: ["(?<!(like|to|as|love|of) (the )?)_ (<song> )?(too|as well|would be <good>)<stop>"]
  # A genre here only colours another that is asked for: "jazz metal", "free jazz for a rock fan".
  colouring:
    - _ (- )?(@genre|fans?|lovers?|heads?|listeners?|nerds?|purists?)
    - who (only |usually |mostly )?(<love>|likes|loves|(is|are) into|listens? to) _
  listGoesOn:
    - "@\\w+ ((<music>|<act>) )?((,|or|nor|and|&|/|-|like|by|, or|, and) )?((any|the|anything|too|other) ){0,2}_"
  wantedAfterAll:
    - ", _ (<music> )?(please|instead|only|<is> <good>|would)"
    - "@mood , _(?! (, @mood )?(, )?(or|nor))"
    - ", _ @\\w+"
  credit: ["_ ([\"',)] )?((by|from|of|-|- -|:|'s|\\(|/|feat|album|song|track|and their|on) ){0,3}([\"',] )?<name>"]
  listed: ["_ (\" )?(, )?(and|or|&|then|plus|followed by) ((?!(their|his|her|by) )<word> ){0,4}<name>", "_ (\" )?, (some|then) <name>"]
  album: ["(albums?|lp|ep|records?|mixtape) ((like|called|similar to|[\"':,]) ){0,2}(<name> ('s |- )?[\"']? ?)?_", "_ ([\"'] )?(album|lp|ep|mixtape|soundtrack|ost)"]

# Anywhere in the message.
message:
  similar:
    - simil[ai]+r|#like|what else|who else|what next|where (to|do i go) next|(other|different|new) <act>|alike|along those lines
    - (?<!(i|id|would|also|really) )like (this|that|them|these|those|it|him|her)|(any|some) (recs|recommendations|suggestions)|what should i
  # Only as a request: "you gave me the opposite" is a complaint, and "quite the opposite" a denial.
  opposite:
    - "(?<!(^| )(quite|<not>( (want|need|like|mean))?|(gave|given|giving)( me)?|played|playing|picked|got|did\
      |(?<!(<music>|@genre) )((this|that|these|those|it|they|which|@reference)( <item>)? <is>|thats|its|theyre))\
      ( (exactly|literally|basically|<very>)){0,2} (the )?((exact|complete|total|polar) )?)\
      opposite( of( the)?(?= @| this| that| these| those)|(?= <end>|$| please| now| mood| vibe))"
  # Ends at a dislike that is to be overcome, if the same thing is asked for.
  sceptic:
    - "@\\w+ (<music> )?(for|to|that) (<word> ){1,4}(who|that) (<word> ){0,2}(<hate>|<not> (<word> )?<love>) @\\w+"
    - "(((though|even if) i|usually|normally) (<hate>|<not> (<word> )?<love>)|<not> (usually|normally) <love>) @\\w+"
    - "get into @\\w+ (, )?but (<word> ){1,2}(<hate>|<not> (<word> )?<love>) @\\w+"
  theirOwn: ["(by|from|of) (them|him|her)|by @reference|(their|his|her) (<word> )?<music>|add|include|playlist"]
