# Ways of saying a vocabulary term that only a request would use.
wordings:
  mood:
    happy: [feel happy, gleeful, good feeling, feel great, jovial, positivity]
    uplifting: [cheer up, lift the mood, lift my spirit, raise my spirits, boost my spirits, lift me, inspire me, inspiration, elevating, refreshing]
    calm: [stress free, relaxing, mellowing, calms me down, calms me, calmness, gentle vibes, relaxful, easy on the ears, peacefully]
    mellow: [easy going, chilled vibes, chilly, vibey, vibe to, vibe out, cool vibe, slowed down, wavy, lazy day]
    upbeat: [up beat]
    energetic: [pumping, get me going, get me pumped, energic, banging, explosive, electrifying, hype me up, energized, energised, energize, pumps me up, invigorating, thrilling, spirited, dynamic, wild, lit, high intensity, head banging]
    romantic: [love songs, love song, love ballads, mushy, sappy, schmaltzy, lovey]
    sad: [sorrow, despair, bummed, tearful, heart wrenching, gut wrenching, grief stricken, hopeless, hopelessness, painful, sad mood, bad mood, feel like crying, anguish, anguished]
    melancholic: [dreary, doleful, blue mood, elegiac, sullen]
    dark: [oppressive, wicked, foreboding, morbid, demonic, satanic, murky, nihilistic, twisted, dread, cold]
    eerie: [chilling vibe, creepiness, nightmarish, frightening, terrifying, unnerving, mystery, mystic]
    tense: [anxiety inducing, stressful, nervous, manic, frenetic]
    fast: [hectic, up tempo, up temp, quick tempo, fast beat, high speed, quick paced]
    slow: [slowish, slow moving, down beat, slow jams]
    playful: [cheesy, campy, childish, childlike, innocent, frisky, spunky, zesty]
    nostalgic: [reminisce, old timey, old fashioned]
    angry: [hateful, hostile, vengeful, spiteful, venomous, wrathful, enraged]
    aggressive: [go hard, extreme, vicious, in your face, intensity]
    danceable: [want to dance, dancing music, dancing songs, get people dancing, boppy]
    ethereal: [spacial, enchanted, fantastical, elven, wondrous]
    quirky: [unconventional, absurd, abstract, eclectic, outlandish, peculiar, out there]
    passionate: [emotion, emotionally charged, heart felt, soul stirring]
    reflective: [deep thoughts, thinking music, profound, meaningful, existential]
    triumphant: [patriotic, valiant, conquering]
    epic: [awe inspiring, climactic, colossal, breathtaking]
    sensual: [lustful, naughty, sexual, provocative]
  activity:
    workout: [work out, works out, exercises, aerobics, zumba, swimming, swim, pre workout, warm up, warming up, sports, sport, athletes]
    yoga: [cooling down, stretch]
    road trip: [roadtrip, drives, on the road, car trip, car rides, car journey, long trip, my trip, a trip, while i drive, riding in the car]
    cleaning: [clean up, clean my house, clean house, house cleaning, clean my apartment, clean to, while i clean, me to clean, cleaning day, house chores, cleaning up, washing dishes, washing up]
    party: [get the party started, festivities, turn up, celebrate, a bash, fiesta, housewarming]
    clubbing: [to dance to, to dance too, i can dance to, for dancing]
    karaoke: [sing along to, sing a long to, sing along with, to sing along, to sing to, singing along to]
    dinner: [while i eat, while eating, mealtime, thanksgiving, dinner time]
    therapy: [relieve stress, relieve some stress, calm my nerves, ease my mind, clear my head, clear my mind, destressing, anxiety attack, some stress, my stress, my anxiety]
    kids: [childrens, playgroup, child appropriate, little ones, little one, my child, my children, kindergarten, daycare]
    date night: [home date, on a date, date nights, for my girlfriend, for my boyfriend, honeymoon]
    cycling: [ride my bike, bike rides, riding, peloton]
    gaming: [playing video game, play video games, play games, game to]
    writing: [while i write, to write to]
    painting: [while i draw, making crafts, doing art, sewing]
    studying: [schoolwork, school work, assignment, assignments, while i study, doing homework]
    flight: [while traveling, while travelling, for traveling, for travelling, for travel]
    waking up: [in the morning, for the morning, get out of bed]
    hanging out: [with my friends, friends coming over, me and my friends, hangout, gathering, reunion, sleepover, having guests, having people over]
    working: [work done, getting work done, while at work, while working, work to, to work, doing work, work day]
    sleep: [bed time, go to bed, go to sleep, doze off]
    cooking: [cook dinner, make dinner]
    rainy day: [rain vibes, rain vibe, rain sounds]
    relaxing: [switch off, zone out, chill out to, calm down to, chill to, chill at, kick back, lounge around, lying in bed]
    sunday morning: [sundays, sunday mornings, on weekends, for the weekend]
    shower: [take a shower, in the shower]
  genre:
    afrobeats: [afro]
    classical: [classic music]
    jazz: [jaz]
    hip hop: [raps]
    electronic: [electromusic]
  place:
    united states: [the us, new england, new mexico]
  theme:
    christmas: [holiday playlist]
  quality:
    clean: [kid safe]
    explicit: [swears, curses, cuss words, explicit content]
  voice:
    female: [girls, girl group, girl groups, girl bands, female rappers, female lead, girl singing, woman singing]
    male: [boy band, boy bands, guy singing, guys singing, male lead]

# Wordings that need a cue. A `fallback` counts only when no mood or activity is named beside it.
patterns:
  - kind: activity
    name: kids
    say:
      - (?<=(my|our|for|for a|of|and) )<childAge> (- )?((years?|yrs?) (- )?olds?|yo)(?! (<music>|<act>|dog|cat|self))
      - (?<=(kids|children|son|daughter|boys|girls) ([,(] )?)age[sd]? <childAge>
  - kind: activity
    name: family gathering
    say:
      - (?<!(fights?|fighting|fought|row|argu\w+|(fell|falling) out|angry|furious|annoyed|fed up|deal(ing)?|trouble|problems?) with \w+ )(?<=with (my|our|the) )(grandparents|in (- )?laws|relatives|(whole|extended) family)
      - whole family(?= (can|could|will|would) )|all (- )?ages(?! (<word> )?(shows?|gigs?|venues?))
  - kind: activity
    name: relaxing
    fallback: true
    say: ["((after|just (finished|did|ran|got back from)) (a|my|the) (long )?|post (- )?)(run|workout|marathon|gym|race|hike)"]
  # The genre holds the few acts that sing nothing else, and the theme everybody's Christmas songs.
  - kind: theme
    name: christmas
    say: ["(christmas|xmas|holiday) music"]
  - kind: mood
    name: anthemic
    say: ["(?<=to )(scream|shout|yell|belt)( along| out)?(?= (to|with|in the (car|shower)|at the top))"]

# Which meaning wins when a phrase has several. Otherwise the order is genre, mood, activity, era and so on.
kindByContext:
  # The genre "girl group" is the sound of the 1960s. After another style or a place, it only says who sings.
  voice: ["([a-z]pop|[a-z] (- )?pop|r & b|rnb|rock|punk|indie|metal|korean|japanese|latin) _"]
  theme: ["(about|regarding|dealing with) (<word> )?_"]
  language: ["(in|non|non -|learn|learning|speak|practi[cs]e|practi[cs]ing) _", "_ (- )?(language|lyrics|speaking|vocals|sung)", "_ (<word> ){0,3}(learn|learning|practi[cs]e|practi[cs]ing) the language"]
  activity: ["(for|while|during) (a |an |the |my )?_(?! (music|songs))", "(help|helps) (me )?_", "(when|while) (i am|im|we are) (just )?_"]

# What the songs should be about.
subject: ["<music> (about|regarding) (<word> ){0,2}_"]

# Where a verb says what the listener will be doing.
verb:
  - (to|can|could) _ (along )?(to|by|with)(?= <end>|$| (and|but|or|with|without|please|like|that|in|at|on|from|while|when|for)\b)
  - to _ (<word> ){1,3}(to|by)<stop>|to _ (and|or) <word> (to|by)
  - (while|whilst|when|as) (i|we) _|(helps?|motivates?) (me|us) (to )?_(?! (my|the) (mood|spirits?))

# Everyday phrases in which no word is a term or a name.
idioms:
  - slow (- )?(motion|mo|cook(er|ed|ing)|lane|internet)|fast (- )?(food|fashion|forward|lane)|hard (- )?(drive|boiled|hat|time|times|work)
  - heavy (- )?(traffic|machinery|duty|bags?|luggage)|soft (- )?(drinks?|spot|toys?|boiled)|dark (- )?(chocolate|roast|matter)
  - long (- )?(lost|distance|term|haul)|short (- )?(circuit|term|notice|staffed)|happy (medium|meal)
  - (rock|soul|country|house|pop) (- )?(bottom|climbing|mates?|roads?|plants?|quiz|up)|(?<=an? )fusion of|jog my memory
  - (?<!(a|for) )(long|hard|rough) (day|week|shift)(?! 's)( at work)?|(?<=a )(long|hard|rough) (day|week|shift) at work|(the|that) (guy|girl) (from|who)
  - by (lamp|candle|moon|fire|torch|star)light|(?<!(like|play|add|to) )(tues|wednes|thurs)day|just (choose|pick)|itd|under the radar
  - (my )?(kids?|children|toddlers?) (is|are) (finally )?(asleep|in bed|away|out|gone)|(from|without) (the|my|our) (kids|children)|(was|were|as) (a )?(kids?|child|children)
  - (who|that) <is> (influenced|inspired) by|(influenced|inspired) by<stop>|influences|forerunners|precursors|heirs|successors
  - (early|mid) (- )?(to|/) (- )?(mid|late)

# What else is asked of the music, kept as typed so that the answer can name it as unchecked.
unread:
  - (?<=(<music>|@genre|@mood|@instrument|@era|@activity) (, )?)(in|with|about|featuring|that (has|have)|where)( (?!(but|and|with|like|for|please|by|from) )[a-z\d/][^ ]*){1,7}(?= <end>|$| (but|and|with|like|for|please|by|from)( |$))
# What follows "music for", up to the end of its clause.
occasion:
  - "(?<=(playlist|music|songs|tracks|tunes|something|mix|@genre|@mood|listen to|play|have on) (for|while|when|during) )\
    (?!((people|someone|those) (who|that)|me|us|you|now|this|that|the (playlist|list|mix)|my (playlist|list|mix)|example|instance|a (while|change|bit)|(<word> ){0,2}mood|fans|sure|once|free) ?\\b)\
    ((?!(but|and|like|with|that|who|please) )[a-z][^ ]* ){0,6}(?!(please|but|and|like|with|that|who)\\b)[a-z][^ ]*(?= <end>|$| (but|and|like|with|that|please)\\b)"

# Phrases with an everyday meaning too. They count `only` in some contexts, or `unless` in others.
# With `tingeUnless`, they only colour the request: jazz for a winter evening need not be about winter.
doubtful:
  # Read as their parts instead.
  - phrases: [birthday party]
    only: [about _]
  - phrases: [chill to]
    unless: ["_ (<word> ){1,3}(to|by)<stop>"]
  - phrases: [mixed]
    only: ["_ (gender|group|choir)"]
  - phrases: [rapper, rappers, rapping]
    unless: ["_ (like|similar)", "(this|that|the|a) _"]
  - phrases: [soundtrack, ost, soundtracks]
    unless: ["(the|this|that|@track|@album|@artist|\\d+) _", "(the|to|like|from) (<word> ){1,5}_(?<!s)"]
  - phrases: [cold, wild, lit, dynamic, extreme, abstract, out there, innocent, painful, meaningful, refreshing, emotion, mystery, chilly, simple, beautiful, gorgeous, sweet, loving, focused, minimal]
    only: ["(something|anything|more|stay|keep me|and) _(?! (with|on))", "(?<!(im|am) )_ (<word> )?(music|songs|tracks|tunes|playlist|melodies|ballads)"]
  - phrases: [heavy, soft, harsh, smooth, lush]
    unless: ["_ (on|use|dose|influences?|breathing|emphasis|(<word> )?(bass|synths?|drums?|vocals?|voices?|percussion))", "(percussion|synth|guitar|drum|piano|lyric|vocal) (- )?_"]
  - phrases: [club, background, garden, anniversary, prayer]
    only: ["(for|during|at|in|on|to) (a |an |the |my |our )?_", "_ (music|songs|playlist|bangers|hits|mix|tracks|vibes?)"]
  - phrases: [music, feedback, score, scores, mod, march, world, oi, snap, bounce, stride, alt, keys, code, books, book, library, date, boss, massive, bigger, attitude, serious, memories, echo, extended, runs, read, drive, car, pool, meal, finals, proposal, alarm, traffic, flying, studio, hope, peace, comfort, joy, mad, bitter, bare, winning, floating, reminiscent, moving, touching, sensitive, odd, grand, rough, positive, glad]
    only: ["(for|while|during|about) (a |an |the |my )?(long )?_(?<!for _)(?<!for the _)(?! <word>)", "(something|anything) _<stop>", "(on|for) (a|the|my) (long )?_<stop>"]
  - phrases: [love, work, job, jobs, home, family, friends, mother, mom, mum, father, dad, parents, daughter, grandma, siblings, youth, loss, death, god, money, war, battle, road, cars, city, nature, night, nights, morning, moon, story, stories, history, children, magic, leaving, journey, adventure, exploring, escape, freedom, desire, crush, in love, keep going, identity, internet, spring, space, universe, waves, goodbye, moving on, comeback, fame, songwriting, high school, teenage, childhood, best friend, dying, wine, beer, sea, rain, faith, pride, recovery, youth, animals, birds]
    only: ["(?<!(how|what) )(about|regarding|dealing with|themes? of|on the (subject|topic) of|lyrics on) (<word> ){0,3}_", "(?<!(i|id|would|really|also|we|and|just|absolutely|to|some|my|the|you) )_ (- )?(themed|related|songs|playlist|anthems?)"]
  - phrases: [vocals, vocal, lyrics, singing, words, singer, singers, vocalist, vocalists, sung, voice, voices]
    only: ["(no|without|w / o|not|zero|minimal|sans|non|dont want|have|has|with|need|or|nor) (- )?(any |the |actual |some )?_(?! (like|about|that|similar))", "_ (- )?free", "_ (is|are) (fine|ok|okay|allowed|welcome|alright)"]
    unless: ["(?<!(not|dont|doesnt) )(with|have|has) _ (on|in)(?! (it|them|the))"]
  - phrases: [summer, summertime, autumn, autumnal, fall vibes, sweater weather, winter, wintry, wintery, wintertime, springtime]
    tingeUnless: ["((?<!(how|what) )about|regarding|mention(s|ing)?) ((?!for )<word> ){0,5}_", "_ (- )?(<song>|anthems?|hits|themed|in the (title|name|lyrics))"]
  - phrases: [live]
    unless: ["(i|we|to|who|they|you|cant|that) _", "_ (in|without|with|my|by|for)"]
  - phrases: [long, short, hard, fast, slow, fun, bright, cute, warm, powerful, strange, weird, happy]
    unless:
      - (as|how|so|too|for) _ (as|time|ago|now)|(a|the) _ (time|while|day|week|list|story|shot|drive|walk|run|trip|night|flight|bath|car|road|request|question|way|journey)
      - _ (to (find|describe|explain|say|get)|time|story|work|build|weather|request|with (these|those|that|the))|(have|having) _|^_ [,!.](?= (thank|can|could|now|lets|more|i))|(these|those|that|this|they|it) (<word> )?<is> (so |really )?_(?! and)
  - phrases: [house]
    unless: ["(the|my|our|a|your|his|her|their|friends|'s) _(?! (music|track|song|playlist|genre|mix|beat|vibe))"]
  - phrases: [country]
    unless: ["(my|your|any|which|what|another|other|every|this|our|favou?rite|their|different|the) _(?! (music|songs?|playlist|genre|one|track|singer|artist|band|vibe|feel|twang|stuff))"]
  - phrases: [rock, pop, swing, trap, drill, rap, soul, dance, dub, jungle, noise, western, comedy, metal]
    unless: ["(to|my|your|we|i|they|you) _ (to|out|with|along|on|up|in|around)", "(my|your) _<stop>", "^you _"]
  - phrases: [clean]
    unless: ["(to|i|we) _(?! (songs|music|lyrics|rap|hip))", "_ (the|my|our|slate|guitars?|vocals|sound|tone)"]
  - phrases: [working, running, walking, writing, reading, training, focus, run, walk, cook, paint, spinning, lifting, study]
    unless: ["_ (out of|into|on (a|the|my) (<word> ){0,5}(playlist|list|mix)|through|this|more on)", "(not|isnt|is|its) _<stop>", "(people|guests|they|she|he|we) _ (in|out)<stop>"]
  - phrases: [energy]
    unless: ["(same|that|this|the|of|similar|its|their|dark|sad|low) _"]
  - phrases: [cover, covers]
    unless: ["(album|song|the|that|to) _(?! (of|by|version))"]
  - phrases: [men, women, woman, ladies, girls, kid, kids]
    unless: ["(about|was a|as a|im a|am a) (<word> )?_"]
  # How the listener feels is not what they ask for, when they go on to ask for a lift.
  - phrases: [sad, depressed, feeling down, feeling low, feeling blue, miserable, unhappy, lonely, gloomy, angry, frustrated, sleepy, crying]
    unless: ["_ (<word> |[,.!] ){0,5}(cheer|lift|feel better|pick me|brighten|happy|uplifting|calm me|wake me)(?<!(and|but|or|yet|,) happy)", "(cheer|lift|pick) me up (<word> |, ){0,4}_"]
