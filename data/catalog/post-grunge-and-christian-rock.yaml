- name: Nickelback
  country: CA
  language: en
  voice: male
  fame: 5
  genres: [rock, post-grunge, hard rock]
  moods: [anthemic, confident]
  sound: gravel-voiced, precision-built choruses about regret and partying
  kin: [3 Doors Down, Daughtry, Creed, Puddle Of Mudd, Seether, Shinedown, Staind, Days of the New, 10 Years]
  tracks: |
    How You Remind Me | 2001 | Silver Side Up | 4 | anthemic, bittersweet | heartbreak
    Photograph | 2005 | All the Right Reasons | 3 | nostalgic, anthemic | growing up, home
    Rockstar | 2005 | All the Right Reasons | 3 | playful, anthemic | money, music | explicit
    Far Away | 2005 | All the Right Reasons | 2 | romantic, tender | love, longing
    Someday | 2003 | The Long Road | 3 | bittersweet, anthemic | heartbreak
    Burn It to the Ground | 2008 | Dark Horse | 5 | energetic, heavy | party, drinking | explicit
    Side of a Bullet | 2005 | All the Right Reasons | 4 | heavy, angry | revenge | deep
    Woke Up This Morning | 2001 | Silver Side Up | 4 | heavy, melancholic | | deep; explicit
- name: Creed
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, post-grunge, hard rock]
  moods: [anthemic, passionate, spiritual]
  sound: chest-deep baritone yearning for heaven over Mark Tremonti's riffs
  kin: [Alter Bridge, 3 Doors Down, Nickelback, Live, Staind, Fuel, Days of the New]
  tracks: |
    Higher | 1999 | Human Clay | 4 | uplifting, anthemic | faith
    One Last Breath | 2001 | Weathered | 3 | melancholic, anthemic | mental health
    With Arms Wide Open | 1999 | Human Clay | 3 | hopeful, tender | family
    My Sacrifice | 2001 | Weathered | 4 | uplifting, anthemic | friendship
    My Own Prison | 1997 | My Own Prison | 3 | dark, reflective | faith
- name: 3 Doors Down
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, post-grunge, alternative rock]
  moods: [anthemic, melancholic]
  sound: plain-spoken Mississippi rock about distance and loyalty
  kin: [Nickelback, Creed, Daughtry, Fuel, Staind, Puddle Of Mudd, Hoobastank, Days of the New, 10 Years]
  tracks: |
    Kryptonite | 2000 | The Better Life | 4 | energetic, anthemic | friendship
    Here Without You | 2002 | Away from the Sun | 2 | lonely, romantic | longing
    When I'm Gone | 2002 | Away from the Sun | 3 | passionate, anthemic | longing
    Loser | 2000 | The Better Life | 3 | dark, melancholic | addiction
    It's Not My Time | 2008 | 3 Doors Down | 4 | anthemic, hopeful | perseverance
- name: Three Days Grace
  country: CA
  language: en
  voice: male
  fame: 4
  genres: [rock, post-grunge, alternative metal, hard rock]
  moods: [angry, anthemic]
  sound: raspy, blunt anthems of pain and self-disgust
  kin: [Breaking Benjamin, Seether, Skillet, Papa Roach, Shinedown, Thousand Foot Krutch, Linkin Park, Nothing More, 10 Years]
  tracks: |
    I Hate Everything About You | 2003 | Three Days Grace | 4 | angry, passionate | heartbreak
    Animal I Have Become | 2006 | One-X | 4 | heavy, angry | addiction
    Never Too Late | 2006 | One-X | 3 | hopeful, melancholic | mental health
    Riot | 2006 | One-X | 5 | rebellious, angry | protest | explicit
    Pain | 2006 | One-X | 4 | dark, anthemic | mental health
- name: Breaking Benjamin
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative metal, post-grunge, hard rock]
  moods: [dark, anthemic, melancholic]
  sound: brooding baritone-guitar riffs under clean, sweeping choruses
  kin: [Three Days Grace, Red, Chevelle, Seether, "10 Years", Skillet, Starset]
  tracks: |
    The Diary of Jane | 2006 | Phobia | 4 | passionate, heavy | longing
    I Will Not Bow | 2009 | Dear Agony | 4 | anthemic, heavy | perseverance
    So Cold | 2004 | We Are Not Alone | 3 | dark, heavy | death
    Breath | 2006 | Phobia | 4 | dark, anthemic | heartbreak
    Dear Agony | 2009 | Dear Agony | 3 | sad, passionate | mental health
- name: Shinedown
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, hard rock, post-grunge, alternative metal]
  moods: [anthemic, passionate]
  sound: Brent Smith's lung-busting pep talks and Southern ballads
  kin: [Seether, Three Days Grace, Alter Bridge, Halestorm, Breaking Benjamin, Daughtry, Papa Roach, Nothing More, 10 Years]
  tracks: |
    Second Chance | 2008 | The Sound of Madness | 3 | anthemic, bittersweet | farewell, family
    Simple Man | 2004 | Leave a Whisper | 2 | passionate, reflective | family
    Sound of Madness | 2008 | The Sound of Madness | 4 | heavy, confident | perseverance
    45 | 2003 | Leave a Whisper | 3 | dark, passionate | mental health
    MONSTERS | 2018 | ATTENTION ATTENTION | 3 | dark, anthemic | addiction
- name: Seether
  country: ZA
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, alternative metal]
  moods: [angry, melancholic]
  sound: Nirvana-scarred rasp and thick riffs from Pretoria
  kin: [Three Days Grace, Breaking Benjamin, Staind, Shinedown, Puddle Of Mudd, Chevelle, Nirvana]
  tracks: |
    Broken | 2004 | Disclaimer II | 2 | sad, passionate | longing | with Amy Lee; voice mixed; from The Punisher
    Fake It | 2007 | Finding Beauty in Negative Spaces | 4 | groovy, angry | identity | explicit
    Remedy | 2005 | Karma and Effect | 4 | heavy, energetic
- name: Staind
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, alternative metal, nu metal]
  moods: [melancholic, heavy]
  sound: Aaron Lewis's slow, downcast confessions over baritone guitars
  kin: [Seether, Puddle Of Mudd, Godsmack, 3 Doors Down, Creed, Chevelle]
  beyond: [Cold]
  tracks: |
    It's Been Awhile | 2001 | Break the Cycle | 2 | sad, reflective | addiction | explicit
    Outside | 2001 | Break the Cycle | 2 | melancholic, passionate | loneliness
    So Far Away | 2003 | 14 Shades of Grey | 3 | hopeful, reflective
- name: Puddle Of Mudd
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, hard rock]
  moods: [angry, anthemic]
  sound: a nasal grunge drawl nursing its grudges
  kin: [Staind, Seether, Nickelback, Fuel, 3 Doors Down, Bush, Creed]
  tracks: |
    Blurry | 2001 | Come Clean | 3 | melancholic, passionate | longing, family
    She Hates Me | 2001 | Come Clean | 4 | funny, angry | heartbreak | explicit
    Control | 2001 | Come Clean | 4 | heavy, angry | desire | explicit
- name: Live
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, alternative rock]
  moods: [passionate, spiritual]
  sound: mystical searching that swells from murmur to fervour
  kin: [Bush, Creed, Fuel, Pearl Jam, Days of the New, Switchfoot, "3 Doors Down", Collective Soul]
  tracks: |
    Lightning Crashes | 1994 | Throwing Copper | 2 | reflective, passionate | death, family
    I Alone | 1994 | Throwing Copper | 4 | passionate, anthemic | faith
    All Over You | 1994 | Throwing Copper | 4 | passionate, energetic | love
- name: Alter Bridge
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, alternative metal, post-grunge]
  moods: [epic, passionate]
  sound: Myles Kennedy's four-octave wail over muscular metal riffing
  kin: [Creed, Shinedown, Sevendust, Halestorm, Breaking Benjamin, Nothing More, Audioslave]
  tracks: |
    Blackbird | 2007 | Blackbird | 3 | epic, sad | grief
    Metalingus | 2004 | One Day Remains | 5 | energetic, triumphant | perseverance
    Watch Over You | 2007 | Blackbird | 2 | tender, passionate | farewell, addiction
- name: Halestorm
  country: US
  language: en
  voice: female
  fame: 3
  genres: [rock, hard rock, alternative metal]
  moods: [confident, rebellious]
  sound: Lzzy Hale's full-throated rasp on unapologetic hard rock
  kin: [The Pretty Reckless, Shinedown, Evanescence, Flyleaf, Lita Ford, Alter Bridge, In This Moment]
  tracks: |
    I Miss the Misery | 2012 | The Strange Case Of... | 4 | passionate, confident | heartbreak
    Love Bites (So Do I) | 2012 | The Strange Case Of... | 5 | energetic, confident | desire
    Here's to Us | 2012 | The Strange Case Of... | 3 | anthemic, warm | friendship, drinking | explicit
- name: The Pretty Reckless
  country: US
  language: en
  voice: female
  fame: 3
  genres: [rock, hard rock, post-grunge]
  moods: [dark, rebellious]
  sound: Taylor Momsen's smoky growl on sin-and-salvation blues rock
  kin: [Halestorm, Evanescence, Flyleaf, Seether, The Distillers, Shinedown, Soundgarden]
  tracks: |
    Make Me Wanna Die | 2010 | Light Me Up | 4 | dark, passionate | love
    Heaven Knows | 2013 | Going to Hell | 4 | anthemic, rebellious
    Just Tonight | 2010 | Light Me Up | 3 | melancholic, passionate | heartbreak
- name: Hoobastank
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, alternative rock]
  moods: [anthemic, energetic]
  sound: clean-cut Californian riffs and one enormous apology
  kin: [Incubus, 3 Doors Down, Fuel, Switchfoot, Papa Roach, Daughtry, Linkin Park]
  tracks: |
    The Reason | 2003 | The Reason | 3 | romantic, bittersweet | love
    Crawling in the Dark | 2001 | Hoobastank | 4 | energetic, passionate | identity
    Running Away | 2001 | Hoobastank | 3 | melancholic, anthemic | heartbreak
- name: Daughtry
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, pop rock]
  moods: [anthemic, passionate]
  sound: burly, earnest power ballads built for the drive home
  kin: [Nickelback, "3 Doors Down", Shinedown, Fuel, Creed, Hoobastank, Lifehouse]
  tracks: |
    It's Not Over | 2006 | Daughtry | 4 | passionate, anthemic | love
    Home | 2006 | Daughtry | 3 | warm, anthemic | home
    Over You | 2006 | Daughtry | 3 | uplifting, anthemic | heartbreak
- name: Fuel
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, hard rock]
  moods: [passionate, melancholic]
  sound: raw-throated ballads that erupt into crunching choruses
  kin: ["3 Doors Down", Live, Creed, Puddle Of Mudd, Daughtry, Bush, Our Lady Peace]
  tracks: |
    Hemorrhage (In My Hands) | 2000 | Something Like Human | 4 | passionate, melancholic | grief
    Shimmer | 1998 | Sunburn | 3 | bittersweet, anthemic | heartbreak
    Bad Day | 2000 | Something Like Human | 3 | melancholic, tender
- name: Volbeat
  country: DK
  language: en
  voice: male
  fame: 3
  genres: [metal, hard rock, heavy metal]
  moods: [energetic, anthemic]
  sound: Elvis hiccups and fifties melodies on Metallica riffs
  kin: [Danzig, Five Finger Death Punch, Social Distortion, Metallica, Godsmack, Ghost, Misfits]
  tracks: |
    Still Counting | 2008 | Guitar Gangsters & Cadillac Blood | 4 | groovy, confident | | explicit
    Lola Montez | 2013 | Outlaw Gentlemen & Shady Ladies | 4 | anthemic, energetic | history
    For Evigt | 2016 | Seal the Deal & Let's Boogie | 4 | uplifting, anthemic | love
- name: Thirty Seconds To Mars
  aliases: [30 Seconds to Mars]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, emo]
  moods: [epic, anthemic]
  sound: widescreen battle cries with crowd choirs and synthesizers
  kin: [My Chemical Romance, Linkin Park, The Used, Anberlin, AFI, Nothing More, Muse]
  tracks: |
    The Kill | 2005 | A Beautiful Lie | 4 | passionate, anthemic | identity
    Kings and Queens | 2009 | This Is War | 4 | epic, uplifting
    This Is War | 2009 | This Is War | 4 | epic, triumphant | war
    From Yesterday | 2005 | A Beautiful Lie | 4 | epic, passionate
    Closer to the Edge | 2009 | This Is War | 4 | euphoric, anthemic
- name: Nothing More
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, alternative metal, progressive rock]
  moods: [passionate, energetic]
  sound: athletic vocals, glitchy riffs and philosophy samples from San Antonio
  kin: ["10 Years", Karnivool, Shinedown, Chevelle, I Prevail, Thirty Seconds To Mars, Starset]
  tracks: |
    This Is the Time (Ballast) | 2013 | Nothing More | 4 | energetic, anthemic
    Go to War | 2017 | The Stories We Tell Ourselves | 4 | tense, passionate | heartbreak
    Jenny | 2013 | Nothing More | 4 | passionate, sad | addiction, family
- name: 10 Years
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, alternative metal, post-grunge]
  moods: [melancholic, atmospheric]
  sound: Jesse Hasek's cool, floating voice above Knoxville heaviness
  kin: [Chevelle, Breaking Benjamin, A Perfect Circle, Hurt, Red, Nothing More]
  beyond: [Evans Blue]
  tracks: |
    Wasteland | 2005 | The Autumn Effect | 3 | melancholic, heavy | addiction
    Beautiful | 2008 | Division | 3 | melancholic, anthemic
    Fix Me | 2010 | Feeding the Wolves | 4 | anthemic, passionate | mental health
- name: Days of the New
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, post-grunge, acoustic rock]
  moods: [dark, raw]
  sound: grunge played entirely on hard-struck acoustic guitars
  kin: [Alice In Chains, Creed, Staind, Live, Godsmack, Hurt]
  beyond: [Tantric]
  tracks: |
    Touch, Peel and Stand | 1997 | Days of the New | 3 | dark, groovy
    Shelf in the Room | 1997 | Days of the New | 2 | lonely, dark | loneliness
    The Down Town | 1997 | Days of the New | 3 | groovy, raw
- name: Hurt
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, alternative metal, post-grunge, art rock]
  moods: [dark, passionate]
  sound: violin-laced gothic confessionals with violent dynamic swings
  kin: [10 Years, TOOL, Chevelle, Breaking Benjamin, Days of the New, Seether, A Perfect Circle]
  tracks: |
    Rapture | 2006 | Vol. 1 | 4 | dark, epic | faith, storytelling
    Falls Apart | 2006 | Vol. 1 | 4 | melancholic, heavy | heartbreak
    Ten Ton Brick | 2007 | Vol. II | 4 | heavy, angry
- name: Skillet
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [rock, christian rock, hard rock, alternative metal]
  moods: [anthemic, energetic]
  sound: gravel-and-sugar duets with strings and fight-song choruses
  kin: [Red, Thousand Foot Krutch, Three Days Grace, Breaking Benjamin, Flyleaf, P.O.D., Nothing More, 10 Years]
  beyond: [Disciple]
  tracks: |
    Monster | 2009 | Awake | 4 | heavy, anthemic | identity | voice male
    Hero | 2009 | Awake | 4 | anthemic, energetic | faith
    Awake and Alive | 2009 | Awake | 4 | triumphant, anthemic | faith, perseverance
    Feel Invincible | 2016 | Unleashed | 4 | triumphant, energetic | self-belief, faith
    Whispers in the Dark | 2006 | Comatose | 4 | dark, anthemic | faith | voice male
- name: Switchfoot
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, christian rock, alternative rock]
  moods: [hopeful, anthemic]
  sound: San Diego surfers asking big questions over bright guitars
  kin: [Relient K, Anberlin, Jars of Clay, Jimmy Eat World, DC Talk, Lifehouse]
  beyond: [NEEDTOBREATHE]
  tracks: |
    Dare You to Move | 2000 | Learning to Breathe | 3 | hopeful, anthemic | perseverance, faith | from A Walk to Remember
    Meant to Live | 2003 | The Beautiful Letdown | 4 | anthemic, passionate | faith
    Stars | 2005 | Nothing Is Sound | 4 | energetic, hopeful | faith
- name: Flyleaf
  country: US
  language: en
  voice: female
  fame: 3
  genres: [rock, alternative metal, christian rock, post-grunge]
  moods: [passionate, heavy]
  sound: Lacey Sturm's high, fragile cry tearing into screams of faith
  kin: [Evanescence, Skillet, Red, Paramore, Halestorm, Breaking Benjamin]
  beyond: [Fireflight]
  tracks: |
    I'm So Sick | 2005 | Flyleaf | 4 | heavy, angry
    All Around Me | 2005 | Flyleaf | 4 | passionate, spiritual | faith
    Fully Alive | 2005 | Flyleaf | 4 | passionate, hopeful | perseverance
- name: Red
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, christian rock, alternative metal, christian metal]
  moods: [epic, passionate]
  sound: cinematic strings over anguished Nashville hard rock
  kin: [Skillet, Breaking Benjamin, Thousand Foot Krutch, Flyleaf, "10 Years", Linkin Park, Starset]
  tracks: |
    Breathe Into Me | 2006 | End of Silence | 4 | passionate, heavy | faith
    Already Over | 2006 | End of Silence | 4 | epic, passionate | faith
    Pieces | 2006 | End of Silence | 2 | tender, sad | faith
- name: Relient K
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop punk, christian rock]
  moods: [playful, hopeful]
  sound: pun-loving, piano-laced pop punk about grace and screwing up
  kin: [Switchfoot, Anberlin, Motion City Soundtrack, Yellowcard, Jimmy Eat World, Bowling For Soup, MxPx]
  tracks: |
    Be My Escape | 2004 | Mmhmm | 4 | hopeful, energetic | faith
    Who I Am Hates Who I've Been | 2004 | Mmhmm | 4 | passionate, hopeful | identity
    Sadie Hawkins Dance | 2001 | The Anatomy of the Tongue in Cheek | 4 | funny, happy | dancing, growing up
- name: Thousand Foot Krutch
  aliases: [TFK]
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [rock, christian rock, nu metal, hard rock]
  moods: [energetic, anthemic]
  sound: rap-inflected locker-room rallying cries with a believer's heart
  kin: [Skillet, Red, P.O.D., Three Days Grace, Papa Roach, Flyleaf]
  beyond: [Pillar]
  tracks: |
    Courtesy Call | 2012 | The End Is Where We Begin | 4 | confident, anthemic
    War of Change | 2012 | The End Is Where We Begin | 4 | anthemic, heavy | perseverance
    Move | 2005 | The Art of Breaking | 4 | energetic, heavy
- name: Anberlin
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, emo]
  moods: [anthemic, passionate]
  sound: Stephen Christian's high, clean voice over driving new-wave guitars
  kin: [Switchfoot, Jimmy Eat World, Saosin, Relient K, Yellowcard, Thirty Seconds To Mars, Mase]
  tracks: |
    Feel Good Drag | 2008 | New Surrender | 4 | energetic, passionate | desire
    Paperthin Hymn | 2005 | Never Take Friendship Personal | 4 | passionate, melancholic | grief
    Godspeed | 2006 | Cities | 5 | energetic, anthemic | addiction
- name: DC Talk
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, christian rock, pop rock, rap rock, christian hip hop]
  moods: [spiritual, anthemic]
  sound: three voices blending grunge, rap and gospel for youth groups
  kin: [Jars of Clay, Switchfoot, Petra, P.O.D., Relient K]
  beyond: [Newsboys, Audio Adrenaline]
  tracks: |
    Jesus Freak | 1995 | Jesus Freak | 4 | anthemic, rebellious | faith
    In the Light | 1995 | Jesus Freak | 3 | uplifting, warm | faith
    What If I Stumble? | 1995 | Jesus Freak | 2 | reflective, tender | faith
- name: Jars of Clay
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, christian rock, folk rock, alternative rock, contemporary christian]
  moods: [reflective, spiritual]
  sound: acoustic strums, drum loops and doubt-tinged devotion
  kin: [Switchfoot, DC Talk, Relient K, Live, Petra, Third Day, Sixpence None the Richer]
  tracks: |
    Flood | 1995 | Jars of Clay | 4 | passionate, spiritual | faith, rain
    Love Song for a Savior | 1995 | Jars of Clay | 2 | tender, spiritual | faith
    Worlds Apart | 1995 | Jars of Clay | 2 | reflective, spiritual | faith
- name: Petra
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, christian rock, arena rock, hard rock]
  moods: [anthemic, spiritual]
  sound: scripture set to big eighties keyboards and stacked choruses
  kin: [Stryper, DC Talk, Jars of Clay, Skillet, Switchfoot, Kansas]
  beyond: [White Heart]
  tracks: |
    Beyond Belief | 1990 | Beyond Belief | 4 | uplifting, anthemic | faith
    This Means War! | 1987 | This Means War! | 4 | triumphant, anthemic | faith
    More Power to Ya | 1982 | More Power to Ya | 2 | hopeful, tender | faith
- name: Wolves At The Gate
  country: US
  language: en
  voice: male
  fame: 1
  genres: [metal, metalcore, post-hardcore, christian metal]
  moods: [passionate, spiritual]
  sound: hymn-like choruses and screamed theology from Ohio
  kin: [Thrice, Underoath, August Burns Red, Silent Planet, Red, Killswitch Engage]
  beyond: [Demon Hunter]
  tracks: |
    Dead Man | 2012 | Captors | 5 | passionate, heavy | faith
    Counterfeit | 2019 | Eclipse | 4 | heavy, anthemic | faith
    Relief | 2014 | VxV | 4 | hopeful, passionate | faith
- name: Lifehouse
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, post-grunge, pop rock]
  moods: [romantic, hopeful]
  sound: earnest, husky devotion over chiming radio rock
  kin: [The Goo Goo Dolls, The Calling, Switchfoot, Matchbox Twenty, "3 Doors Down", The Fray, Daughtry, Augustana]
  tracks: |
    You and Me | 2005 | Lifehouse | 2 | romantic | love
    Hanging by a Moment | 2000 | No Name Face | 4 | passionate | love
    Everything | 2000 | No Name Face | 2 | spiritual, tender | faith
- name: The Calling
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, pop rock]
  moods: [passionate, anthemic]
  sound: deep-voiced pledges with lighter-waving choruses
  kin: [Lifehouse, The Goo Goo Dolls, Creed, "3 Doors Down", Hoobastank, Matchbox Twenty, Train]
  tracks: |
    Wherever You Will Go | 2001 | Camino Palmero | 3 | passionate | love
    Adrienne | 2001 | Camino Palmero | 4 | bittersweet | heartbreak
    Our Lives | 2004 | Two | 3 | uplifting
- name: Silverchair
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [rock, grunge, post-grunge]
  moods: [heavy, melancholic]
  sound: teenage sludge riffs that grew into orchestral pop
  kin: [Bush, Nirvana, Pearl Jam, Stone Temple Pilots, Soundgarden, Live, The Smashing Pumpkins]
  tracks: |
    Tomorrow | 1994 | Frogstomp | 4 | heavy, angry
    Ana's Song (Open Fire) | 1999 | Neon Ballroom | 2 | sad | mental health
    Freak | 1997 | Freak Show | 4 | heavy
- name: Collective Soul
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, alternative rock]
  moods: [uplifting, anthemic]
  sound: fuzzy riffs with a gospel lift
  kin: [Live, Bush, Candlebox, Fuel, Matchbox Twenty, Stone Temple Pilots, Gin Blossoms]
  tracks: |
    Shine | 1993 | Hints Allegations and Things Left Unsaid | 3 | uplifting | faith
    The World I Know | 1995 | Collective Soul | 2 | reflective, hopeful
    December | 1995 | Collective Soul | 3 | bittersweet
- name: Candlebox
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, grunge]
  moods: [passionate, melancholic]
  sound: bluesy Seattle slow burns that erupt
  kin: [Collective Soul, Live, Pearl Jam, Bush, Days of the New, Stone Temple Pilots, Temple of the Dog]
  tracks: |
    Far Behind | 1993 | Candlebox | 3 | passionate, sad | grief
    You | 1993 | Candlebox | 4 | angry | addiction | explicit
    Cover Me | 1993 | Candlebox | 2 | reflective
- name: Our Lady Peace
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, alternative rock]
  moods: [anthemic, melancholic]
  sound: a keening nasal falsetto over brooding guitars
  kin: [Live, The Smashing Pumpkins, Bush, Fuel, Silverchair, The Tragically Hip, Collective Soul]
  tracks: |
    Superman's Dead | 1997 | Clumsy | 4 | tense | growing up
    Clumsy | 1997 | Clumsy | 3 | bittersweet | friendship
    Somewhere Out There | 2002 | Gravity | 3 | anthemic | longing
- name: Theory of a Deadman
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, hard rock]
  moods: [confident, funny]
  sound: gravelly bar-stool grievances with a smirk
  kin: [Nickelback, Hinder, Puddle Of Mudd, Seether, Three Days Grace, Shinedown, "3 Doors Down"]
  tracks: |
    Bad Girlfriend | 2008 | Scars & Souvenirs | 4 | energetic | desire | explicit
    Rx (Medicate) | 2017 | Wake Up Call | 2 | dark | addiction | explicit
    Hate My Life | 2008 | Scars & Souvenirs | 3 | funny, angry | | explicit
- name: Hinder
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, hard rock]
  moods: [passionate, raw]
  sound: whisky-throated power ballads about bad decisions
  kin: [Nickelback, Theory of a Deadman, Buckcherry, Puddle Of Mudd, Daughtry, "3 Doors Down", Shinedown]
  tracks: |
    Lips of an Angel | 2005 | Extreme Behavior | 3 | passionate | longing
    Better Than Me | 2005 | Extreme Behavior | 2 | sad | heartbreak
    Get Stoned | 2005 | Extreme Behavior | 4 | rebellious | party | explicit
- name: Starset
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative metal, electronic rock]
  moods: [epic, cinematic]
  sound: science-fiction hard rock with strings and synths
  kin: [Breaking Benjamin, Red, Thirty Seconds To Mars, Linkin Park, Skillet, Nothing More, Bad Omens]
  tracks: |
    My Demons | 2013 | Transmissions | 4 | epic, dark | mental health
    Monster | 2016 | Vessels | 4 | dark, anthemic
    Carnivore | 2014 | Transmissions | 4 | epic, heavy
- name: Trapt
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-grunge, nu metal]
  moods: [angry, energetic]
  sound: chest-out defiance over clipped riffs
  kin: [Three Days Grace, Papa Roach, Hoobastank, Chevelle, Breaking Benjamin, Staind, Saliva]
  tracks: |
    Headstrong | 2002 | Trapt | 4 | angry, confident | self-belief
    Still Frame | 2002 | Trapt | 4 | tense
    Echo | 2002 | Trapt | 3 | bittersweet
