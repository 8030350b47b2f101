# Negative places count from the end.
places:
  { first: 1, top: 1, opening: 1, opener: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8,
    ninth: 9, tenth: 10, penultimate: -2, last: -1 }

# Looked for in this order. Each takes its words from those after it.
pointers:
  answersAgo: ["(<number>|a couple( of)?) (answers?|turns?|rounds?|messages?|replies|lists?|batches|sets|requests?) (ago|back|earlier|before)"]
  firstAnswer:
    - (your|the) (very first|original|initial|earliest) (<answer>|<item>s?)
    - ((your|the|that) )?first <answer>|(?<=back to )the first ones|(at|from) the (very )?(start|beginning)(?= <end>|$| but| please)|what you (first (gave me|suggested|played)|(gave me|suggested|played) (at )?first)
  previousAnswer:
    - (the|your) (previous|earlier|prior) (<answer>|ones|songs|tracks)|the (<answer>|ones) before( (that|this|last|these))?
    - ((the ones|those|the songs|the tracks) from|what you (gave me|played|suggested)) (before|earlier)|(?<=(like|from|as) )(before|earlier)(?= <end>|$| but| please| only)
  latestAnswer: ["(the|your|this|that) (last|latest|current) (<answer>|ones|songs|tracks)"]
  firstFew: ["(the |those )?(first|top) (two|three|four|couple|few|[2-4])(?= <item>s|<stop>| <is>| but| please| and)( <item>s)?"]
  lastFew: ["(the |those )?(last|final|bottom) (two|three|four|couple|few|[2-4])(?! (of )?(years|months|weeks|days|decades|albums))( <item>s)?"]
  positions:
    - (the )?((second|2nd|next) (- )?(to |from )?(- )?last|penultimate)( <item>)?
    - (the )?<ordinal>( <item>)?( , (the )?<ordinal>)? (and|or|&) (the )?(<ordinal>|last)( <item>s?)?(?! (albums?|waves?))
    - ((the|your|that) )?(<ordinal>|opening) (<item>|artist|band)(?! (of|on|off) (the |their )?(@|album))|the top (<item>)|the opener
    - (the|your) <ordinal>(?= <end>|$| <is>| but| please| though| and| more| only| best| most| again)
    - (numbers?|no \.|no(?= \d(?!\d))|nr|#|tracks?|songs?|options?|picks?) (# )?(\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten)( (,|and|or|&) (number |# )?(\d{1,2}|two|three|four|five)){0,4}(?! (hits?|singles?|songs|tracks|more|fan))
    - (?<=(like|liked|loved|love|about|why|not|skip) )[1-9]( (and|or|&) [1-9])?(?= <end>|$| but| please)
  oldest: ["the (oldest|older|earliest) (one|song|track)"]
  newest: ["the (newest|newer|most recent) (one|song|track)"]
  calmest: ["the (slowest|slower|calmest|calmer|quietest|quieter|softest|softer) (one|song|track)"]
  liveliest: ["the (fastest|faster|loudest|louder|heaviest|heavier|liveliest|most energetic) (one|song|track)"]
  middle: ["the (middle (<item>)|(<item>) in the middle)"]
  last:
    - ((the|that|your|this) )?(very )?(last|final|previous|bottom) (<item>|artist|band)|the last(?= <end>|$| <is>| but)
    - (the <item> (that )?|what )(i|we|you) (just (played|heard|listened to)|(played|heard) last)|the <item> (that )?just played
  others: ["the (other (two|three|ones|songs|tracks)|others)|the rest(?! of)"]
  focus:
    - (the|this|that) <item> (thats |that is )?(currently |now )?playing( (right )?now)?|what(s| is) (currently )?playing( (right )?now)?
    - (this|that) (<item>|artist|band|singer|group|guy|rapper|act)(?! (by|from|called) (\" )?@)|(the )?same (artist|band|singer|group)|the current <item>
  pronoun:
    - (?<=(<love>|<hate>|similar to|by|from|more of|no more|to) )(?<!all of )(it|them|him|her|em)(?= <end>|$| but| please| again| too| so| a lot| though| and| only| with| from| for| at all)
    - (?<=(are|were|is|have|has|did|do|does) )(they|he|she)(?= (similar|like|sound|done|made|got|have|released|recorded|do|make|from)( |$))
    - (?<=who (are|is) )(they|he|she)<stop>
    - <inLineage>
    - (their|his|her)(?= (other |best |early |later |older |newer )?(songs|tracks|music|stuff|work|hits))
    - (?<=(is|whats|sings|sang|made|wrote|why|was|did|love|loved|liked|hate|hated|(i|dont|didnt|really) like|skip|feeling|anything but|not|pick|choose|recommend|about) )(this|that|it)(?= <end>|$| at all| from| by| come| released| called)
    - <start>(this|that)(?= (is|was) (<very> |not ){0,7}(<good>|<bad>))
  all:
    - (all|any|both) of (these|those|them)|(?<=(none|neither) of )(these|those|them)|all three|them all|the whole <answer>|this <answer>
    - (these|those)( (<item>s|<act>))?(?= <end>|$| <is>| but| please| though| and| only| with| from| for| too| so| a lot| in| arent| werent| suck| that| dont| just| again)
    - "(?<=(like|simil[ai]+r( <music>)? to|more of|close to|#like( as)?|vein as|vibes? as) )(this|that|these|those)(?= <end>|$| \\(| but| please| though| and| only| with| from| for| in| that| #link| i| just| maybe| or)"
    - more of the same|^more(?=( please)?( [.!?])?$)

described:
  phrase:
    - (the|that) (more |most |really )?(<trait> ('s |- )?){1,3}one
    - "@artist one<stop>|@artist one(?= <is>| but)"
    - (the|that) one (that(s| is| was| has| had)? )?(by|from|with|without|with no|in|called|about|featuring|sung in) (the |a )?<trait>
  byName:
    - (the|that) (<trait> ('s )?){1,3}(song|track|tune|pick|piece|suggestion)(?! (\" )?@)
    - (?<!(play|add|by|from|-|'s) )@track(?! (\" )?(by|from|-) @)
    - "@artist (song|track)(?= <end>|$| <is>| but)"
    - (the|that) (song|track|tune) (by|from|with|in) (the )?<trait>

# A title that is on screen is meant in these places, however plain a word it is.
shownTitle: ["(<love>|<hate>|similar to|why|not|more of|skip) _", "_ <is>"]

# Within the phrase: it means the artist, not the track.
artist: [artist|band|singer|group|guy|rapper|act|their|his|her|him|they|he|she]
# Within a phrase that is likened to: others like the artist are wanted, and not like the one track.
person: [artist|band|singer|group|guy|rapper|act|their|his|her|him|them|they|he|she]
# Stands for the artist that the last question was about.
discussed:
  - (?<=(by|from|to|about|play|more of|no more|not|skip|block|<love>|<hate>) )(?<!(all|any|both|none|neither) of )(them|him|her)<pause>
  - (?<=(are|were|is|was|have|has|did|do|does) )(they|he|she)(?= <end>|$| (similar|like|sound|done|made|got|have|released|recorded|do|make|from|any good)( |$))
  - (their|his|her)(?= (<word> ){0,2}(<music>|work|cuts|singles|discography)( |$))|(this|that) <act>
  - <inLineage>

# In these, _ stands for the phrase.
stances:
  dislike:
    - (<not>) (<very> )?(<love>|want|play|a fan of|into|feeling|keen on|care for)( any of| of|( any| more){0,2} <music> (by|from))? _
    - (<hate>|not|skip|remove|drop|ditch|replace|swap|except|without(?<!<adore>)|no more|never|ban|block|less like|nothing like|not like|enough of(?<!<adore>)|anything but)( <music>)?( of| by| from)? _
    - nothing( else| more)? (by|from) _
    - _ (<is> (<very> ){0,7}(<bad>|too|my least)|sucks?|sucked|(doesnt|didnt|dont) (fit|work|do it))
    - (?<!(heard|know|knew) )(none|neither) of _(?! <is> <bad>)
    - _ <isnt>(?! (<very> |half )?bad)|_ (, )?(not so much|not really|no|nah|nope)<stop>
  similar: ["(?<!(i|really|do|also|we) )like _|(similar to|close to|#like|as|vein of|style of|lines of) _|(who|what) (else )?(are|is|do|does) _ (similar to|sound like|like)|_ ('s )?#like"]
  byArtist: ["(by|(more|else|songs|tracks|anything) from) _(?<! from _ )", "(artist|band|singer) (of|from|behind|on) _", "who(ever)? (did|made|sang|sings) _"]
  praise: ["(<love>|<adore>|keep|(<not>) (hate|mind)) (all of )?_", "_ <isnt> (<very> |half )?bad", "_ (<is> (<very> ){0,7}<good>|slaps|rocks|rules|hit the spot|nailed it|works?|worked)"]
