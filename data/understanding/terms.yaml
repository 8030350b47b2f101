# Ways of saying a vocabulary term that only a request would use.
wordings:
  mood:
    uplifting: [cheer up, lift the mood, lift my spirit, raise my spirits, boost my spirits]
    calm: [stress free]
    mellow: [easy going, chilled vibes]
    energetic: [up beat, pumping, get me going, get me pumped, energized, energised, energize]
  activity:
    workout: [work out, works out, exercises, aerobics, zumba]
    road trip: [roadtrip, drives, on the road]
    cleaning: [clean up, clean my house, clean house, house cleaning, clean my apartment, clean to, while i clean, house chores, cleaning up]
    hanging out: [hangout, gathering, family gathering, reunion]
    working: [while working, work to, to work, doing work]
    sleep: [bed time, go to bed]
    relaxing: [chill out to, calm down to]
  quality:
    clean: [kid safe]
    explicit: [swears, curses, cuss words, explicit content]
  voice:
    female: [girls, girl groups, girl bands, female rappers, female lead]

# Which meaning wins when a phrase has several. Otherwise the order is genre, mood, activity, era and so on.
kindByContext:
  theme: ["(about|regarding|dealing with) (<word> )?_"]
  language: ["in _", "_ (- )?(language|lyrics|speaking|vocals|sung)"]
  activity: ["(for|while|during) (a |an |the |my )?_"]

# Phrases with an everyday meaning too. They count `only` in some contexts, or `unless` in others.
doubtful:
  - phrases: [music, feedback, score, scores, mod, march, world, oi, snap, bounce, stride, alt, keys, code, books, book, library, date, boss, massive, bigger, attitude, serious, memories, echo, extended, runs, read, drive, car, pool, meal, finals, proposal, alarm, traffic, flying, studio, hope, peace, comfort, joy, mad, bitter, bare, winning, floating, reminiscent, moving, touching, sensitive, odd, grand, rough, positive, glad]
    only: ["(for|while|during|about) (a |an |the |my )?(long )?_(?<!for _)(?<!for the _)(?! <word>)", "(something|anything) _<stop>", "(on|for) (a|the|my) (long )?_<stop>"]
  - phrases: [love, work, job, jobs, home, family, friends, mother, mom, mum, father, dad, parents, daughter, youth, loss, death, god, money, war, battle, road, cars, city, nature, night, nights, morning, moon, story, stories, history, children, magic, leaving, journey, adventure, exploring, escape, freedom, desire, crush, in love, keep going, identity, internet, spring, space, universe, waves, goodbye, moving on, comeback, fame, songwriting, high school, teenage, childhood, best friend, dying, wine, beer, sea, rain, faith, pride, recovery, youth, animals, birds]
    only: ["(?<!(how|what) )(about|regarding|dealing with|themes? of|on the subject of) (<word> ){0,3}_", "(?<!(i|id|would|really|also|we|and|just|absolutely|to|some|my|the|you) )_ (- )?(themed|related|songs|playlist|anthems?)"]
  - phrases: [vocals, vocal, lyrics, singing, words, singer, singers, vocalist, vocalists, sung, voice, voices]
    only: ["(no|without|not|zero|minimal|sans|non|dont want|have|has|with|need|or|nor) (- )?(any |the |actual |some )?_(?! (like|about|that|similar))", "_ (- )?free"]
  - phrases: [live]
    unless: ["(i|we|to|who|they|you|cant|that) _", "_ (in|without|with|my|by|for)"]
  - phrases: [long, short, hard, fast, slow, sweet, beautiful, simple, gorgeous, fun, heavy, bright, cute, warm, powerful, strange, weird, happy]
    unless:
      - (as|how|so|too|for) _ (as|time|ago|now)|(a|the) _ (time|while|day|week|list|story|shot|drive|walk|run|trip|night|flight|bath|car|road|request|question|way|journey)
      - _ (to (find|describe|explain|say|get)|time|story|with (these|those|that|the))|(have|having) _|^_ [,!.](?= (thank|can|could|now|lets|more|i))|(these|those|that|this|they|it) (<word> )?<is> (so |really )?_(?! and)
  - phrases: [house]
    unless: ["(the|my|our|a|your|his|her|their|friends|'s) _(?! (music|track|song|playlist|genre|mix|beat|vibe))"]
  - phrases: [country]
    unless: ["(my|your|any|which|what|another|other|every|this|our|favou?rite|their|different|the) _(?! (music|songs?|playlist|genre|one|track|singer|artist|band|vibe|feel|twang|stuff))"]
  - phrases: [rock, pop, swing, trap, drill, rap, soul, dance, dub, jungle, noise, western, comedy, metal]
    unless: ["(to|my|your|we|i|they|you) _ (to|out|with|along|on|up|in|around)", "(my|your) _<stop>", "^you _"]
  - phrases: [clean]
    unless: ["(to|i|we) _(?! (songs|music|lyrics|rap|hip))", "_ (the|my|our|slate|guitars?|vocals|sound|tone)"]
  - phrases: [working, running, walking, writing, reading, training, focus, run, walk, cook, paint, spinning, lifting, study]
    unless: ["_ (out of|into|on (a|the|my) (playlist|list|mix)|through|this|more on)", "(not|isnt|is|its) _<stop>"]
  - phrases: [energy]
    unless: ["(same|that|this|the|of|similar|its|their|dark|sad|low) _"]
  - phrases: [cover, covers]
    unless: ["(album|song|the|that|to) _(?! (of|by|version))"]
  - phrases: [men, women, woman, ladies, girls, kid, kids]
    unless: ["(about|was a|as a|im a|am a) (<word> )?_"]
  # How the listener feels is not what they ask for, when they go on to ask for a lift.
  - phrases: [sad, depressed, feeling down, feeling low, feeling blue, miserable, unhappy, lonely, gloomy, angry, frustrated, sleepy, crying]
    unless: ["_ (<word> |[,.!] ){0,5}(cheer|lift|feel better|pick me|brighten|happy|uplifting|calm me|wake me)(?<!(and|but|or|yet|,) happy)", "(cheer|lift|pick) me up (<word> |, ){0,4}_"]
