decades:
  { twenties: 1920, thirties: 1930, forties: 1940, fifties: 1950, sixties: 1960, seventies: 1970, eighties: 1980,
    nineties: 1990, noughties: 2000, aughts: 2000 }

dated:
  - "(((?<before>before|pre|prior to|older than|earlier than)|(?<until>until|up to|no later than)|(?<after>after|post|newer than|later than)|(?<since>since)) (- )?(the )?)?\
    (?<first><date>)\
    ( (-|to|through|thru|till|until|(?<=between (the )?[^ ]+ )and) (the )?(?<second><date>|(?<=\\d{4} - )\\d\\d))?\
    ( ((?<orLater>onwards?|(and|or) (later|newer|after|up)|to (now|today|present))|(?<orEarlier>(and|or) (earlier|older|before))))?"

lastYears: ["(last|past) (?<count>\\d{1,2}|two|three|four|five|six|seven|eight|nine|ten|fifteen|twenty|few|couple)( of)? years"]

# Around an era of the vocabulary, which _ stands for.
limits:
  before: ["(before|pre|prior to|older than|earlier than) (- )?(the )?_"]
  after: ["(after|post|newer than|later than) (- )?(the )?_"]
  since: ["since (the )?_", "_ (onwards?|(and|or) (later|newer|after))"]

notADate:
  - in (my|his|her|their|our|your) _(?! (<word> ){0,2}<music>)
  - _ (songs long|times|listeners|plays|followers|bpm)
  - (im|i am) _

relative:
  - { say: [this year], fromAgo: 0, toAgo: 0 }
  - { say: [last year], fromAgo: 1, toAgo: 1 }
  - say: ["(last|past|this) decade", "(modern|newer|contemporary|new school|nowadays|present day|modern day)(?! (life|world|society))"]
    fromAgo: 12
    toAgo: 0
  - say:
      - (brand new|new releases?|recent releases?|recently released|newly released|just (came out|released|dropped)|came out recently)
      - (recent|latest|newest|current)(?! (favou?rites?|playlist|mood|obsession|breakup|list|taste))
      - (?<=@artist ('s )?)new(?= <music>)|trendy|trending
      - today 's|todays|(?<=(from|of) )(today|right now|these days)(?= <end>|$| please)|(?<=(whats|what is) (good|hot|big|#read) )(right now|at the moment|these days)
      - (?<!(a|for|find|finding|discover|need) (some )?)new(?= @(genre|artist|place|language)| <music> (from|out of) (the )?@place)
    fromAgo: 3
    toAgo: 0
  - say:
      - (?<!(years?|same|my|an|too) (- )?)(old|older)(?= (@\w+|<music>|<act>))
      - throwbacks?|back in the day|(?<=something )old
    toAgo: 20
