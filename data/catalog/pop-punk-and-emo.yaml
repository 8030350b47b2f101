- name: Green Day
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, punk, pop punk, punk rock]
  moods: [energetic, rebellious, anthemic]
  sound: snotty three-chord boredom that grew into rock opera
  kin: [blink-182, The Offspring, Sum 41, Ramones, Rancid, My Chemical Romance, Screeching Weasel, Good Charlotte]
  tracks: |
    Basket Case | 1994 | Dookie | 5 | energetic, playful | mental health
    American Idiot | 2004 | American Idiot | 5 | rebellious, energetic | protest | explicit
    Boulevard of Broken Dreams | 2004 | American Idiot | 3 | lonely, anthemic | loneliness | explicit
    Good Riddance (Time of Your Life) | 1997 | Nimrod | 2 | nostalgic, bittersweet | farewell | explicit
    Wake Me Up When September Ends | 2004 | American Idiot | 3 | sad, anthemic | grief, autumn
    When I Come Around | 1994 | Dookie | 3 | groovy, bittersweet | love
    Holiday | 2004 | American Idiot | 4 | rebellious, anthemic | protest, war | explicit
    Whatsername | 2004 | American Idiot | 3 | nostalgic, bittersweet | heartbreak | deep
    Last Ride In | 1997 | Nimrod | 2 | mellow, sunny | | deep; instrumental
- name: blink-182
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, punk, pop punk, skate punk]
  moods: [energetic, playful]
  sound: two bratty voices, toilet jokes and Travis Barker's restless drums
  kin: [Green Day, Sum 41, New Found Glory, Descendents, All Time Low, Simple Plan, Alkaline Trio, Neck Deep, State Champs, Teenage Bottlerocket]
  tracks: |
    All the Small Things | 1999 | Enema of the State | 4 | happy, anthemic | love
    I Miss You | 2003 | blink-182 | 2 | melancholic, romantic | longing
    What's My Age Again? | 1999 | Enema of the State | 5 | playful, energetic | growing up | explicit
    Dammit | 1997 | Dude Ranch | 5 | energetic, bittersweet | growing up, heartbreak | explicit
    Adam's Song | 1999 | Enema of the State | 3 | sad, reflective | mental health
    First Date | 2001 | Take Off Your Pants and Jacket | 5 | happy, energetic | love
    Asthenia | 2003 | blink-182 | 4 | lonely, energetic | space | deep
    Wendy Clear | 1999 | Enema of the State | 5 | energetic, bittersweet | longing | deep
- name: The Offspring
  country: US
  language: en
  voice: male
  fame: 4
  genres: [punk, punk rock, pop punk, skate punk]
  moods: [energetic, playful, rebellious]
  sound: yelped whoa-ohs, surf licks and suburban satire
  kin: [Green Day, Bad Religion, Pennywise, Sum 41, NOFX, blink-182, Adolescents]
  tracks: |
    The Kids Aren't Alright | 1998 | Americana | 5 | energetic, bittersweet | growing up
    Self Esteem | 1994 | Smash | 4 | raw, anthemic | heartbreak
    You're Gonna Go Far, Kid | 2008 | Rise and Fall, Rage and Grace | 5 | energetic, confident | | explicit
    Pretty Fly (For a White Guy) | 1998 | Americana | 4 | funny, playful | identity
    Come Out and Play | 1994 | Smash | 4 | groovy, rebellious | crime
    Gone Away | 1997 | Ixnay on the Hombre | 4 | sad, passionate | grief
    Why Don't You Get a Job? | 1998 | Americana | 3 | funny,playful | work | explicit
    Genocide | 1994 | Smash | 5 | angry,energetic | | deep
- name: Sum 41
  country: CA
  language: en
  voice: male
  fame: 4
  genres: [rock, pop punk, skate punk]
  moods: [energetic, rebellious]
  sound: bratty Ontario hooks with a metalhead's guitar solos
  kin: [blink-182, Green Day, The Offspring, Good Charlotte, Simple Plan, Billy Talent, State Champs, Teenage Bottlerocket]
  tracks: |
    In Too Deep | 2001 | All Killer No Filler | 4 | energetic, playful | heartbreak
    Fat Lip | 2001 | All Killer No Filler | 5 | rebellious, playful | growing up
    Still Waiting | 2002 | Does This Look Infected? | 5 | angry, energetic | protest
    Pieces | 2004 | Chuck | 3 | melancholic, lonely | loneliness
    The Hell Song | 2002 | Does This Look Infected? | 5 | energetic, anthemic
- name: Good Charlotte
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, pop punk, pop rock]
  moods: [anthemic, rebellious]
  sound: eyelinered twins writing mall anthems for misfits
  kin: [Simple Plan, Sum 41, New Found Glory, All Time Low, blink-182, The All-American Rejects, State Champs, Teenage Bottlerocket]
  tracks: |
    The Anthem | 2002 | The Young and the Hopeless | 4 | anthemic, rebellious | growing up
    Lifestyles of the Rich & Famous | 2002 | The Young and the Hopeless | 4 | playful, rebellious | money
    I Just Wanna Live | 2004 | The Chronicles of Life and Death | 4 | danceable, playful
    Girls & Boys | 2002 | The Young and the Hopeless | 4 | playful, energetic | money
    Hold On | 2002 | The Young and the Hopeless | 3 | hopeful, passionate | mental health
- name: Simple Plan
  country: CA
  language: en
  voice: male
  fame: 4
  genres: [rock, pop punk, pop rock]
  moods: [energetic, bittersweet]
  sound: sugar-rush Montreal choruses about nobody understanding you
  kin: [Good Charlotte, Sum 41, All Time Low, Bowling For Soup, Yellowcard, New Found Glory, State Champs, Teenage Bottlerocket]
  tracks: |
    I'm Just a Kid | 2002 | No Pads, No Helmets...Just Balls | 4 | energetic, lonely | growing up
    Welcome to My Life | 2004 | Still Not Getting Any... | 3 | melancholic, anthemic | loneliness
    Perfect | 2002 | No Pads, No Helmets...Just Balls | 3 | sad, passionate | family
    I'd Do Anything | 2002 | No Pads, No Helmets...Just Balls | 4 | energetic, romantic | longing
    Summer Paradise | 2011 | Get Your Heart On! | 3 | sunny, happy | summer
- name: New Found Glory
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, pop punk, easycore]
  moods: [energetic, happy]
  sound: nasal Florida heartbreak with hardcore-kid breakdowns
  kin: [blink-182, Yellowcard, Saves The Day, State Champs, A Day To Remember, The Story So Far]
  tracks: |
    My Friends Over You | 2002 | Sticks and Stones | 4 | energetic, anthemic | friendship
    Hit or Miss | 1999 | Nothing Gold Can Stay | 4 | energetic, nostalgic | heartbreak
    All Downhill from Here | 2004 | Catalyst | 4 | energetic, bittersweet | heartbreak
- name: Yellowcard
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop punk, emo]
  moods: [nostalgic, energetic]
  sound: sunset-coloured pop punk with a lead violin
  kin: [New Found Glory, Mayday Parade, All Time Low, Jimmy Eat World, Simple Plan, Relient K]
  tracks: |
    Ocean Avenue | 2003 | Ocean Avenue | 5 | nostalgic, energetic | longing, summer
    Only One | 2003 | Ocean Avenue | 3 | passionate, sad | heartbreak
    Way Away | 2003 | Ocean Avenue | 5 | energetic, anthemic | freedom
- name: All Time Low
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop punk, pop rock]
  moods: [happy, energetic]
  sound: glossy, wisecracking weekend anthems from Baltimore
  kin: [Mayday Parade, Fall Out Boy, State Champs, blink-182, Yellowcard, Simple Plan]
  tracks: |
    Dear Maria, Count Me In | 2007 | So Wrong, It's Right | 5 | energetic, happy
    Weightless | 2009 | Nothing Personal | 4 | uplifting, energetic | perseverance
    Remembering Sunday | 2007 | So Wrong, It's Right | 2 | sad, tender | heartbreak
- name: Fall Out Boy
  aliases: [FOB]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, pop punk, emo, pop rock, emo pop]
  moods: [anthemic, energetic]
  sound: Patrick Stump's soul belt wrapped around Pete Wentz's barbed puns
  kin: [Panic! At The Disco, My Chemical Romance, Paramore, All Time Low, The All-American Rejects, Motion City Soundtrack, Taking Back Sunday, Saves The Day, The Get Up Kids]
  tracks: |
    Sugar, We're Goin Down | 2005 | From Under the Cork Tree | 4 | anthemic, passionate | longing
    Thnks fr th Mmrs | 2007 | Infinity on High | 4 | energetic, bittersweet | heartbreak
    Centuries | 2014 | American Beauty/American Psycho | 4 | triumphant, anthemic | self-belief
    Dance, Dance | 2005 | From Under the Cork Tree | 5 | danceable, energetic | dancing, desire
    Immortals | 2014 | American Beauty/American Psycho | 4 | triumphant, energetic | | from Big Hero 6
    Grand Theft Autumn/Where Is Your Boy | 2003 | Take This to Your Grave | 4 | energetic, bittersweet | longing
    Golden | 2007 | Infinity on High | 1 | melancholic, sparse | | deep
    Disloyal Order of Water Buffaloes | 2008 | Folie à Deux | 4 | anthemic, bittersweet | | deep
- name: Paramore
  country: US
  language: en
  voice: female
  fame: 5
  genres: [rock, pop punk, emo, pop rock, emo pop]
  moods: [energetic, passionate]
  sound: Hayley Williams's firecracker voice, from emo to bright new wave
  kin: [Fall Out Boy, Jimmy Eat World, My Chemical Romance, Meet Me @ The Altar, Pool Kids, All Time Low, Flyleaf, Avril Lavigne]
  tracks: |
    Misery Business | 2007 | Riot! | 5 | energetic, confident | revenge
    Still into You | 2013 | Paramore | 4 | happy, romantic | love
    The Only Exception | 2009 | Brand New Eyes | 2 | tender, romantic | love
    Hard Times | 2017 | After Laughter | 4 | danceable, bittersweet | mental health | genre new wave
    Ain't It Fun | 2013 | Paramore | 4 | groovy, playful | growing up
    Decode | 2008 | | 4 | dark, passionate | love | from Twilight
    All I Wanted | 2009 | Brand New Eyes | 3 | passionate, sad | longing
    Misguided Ghosts | 2009 | Brand New Eyes | 1 | reflective, tender | identity | deep
    Pool | 2017 | After Laughter | 3 | dreamy, bittersweet | love | deep
- name: My Chemical Romance
  aliases: [MCR]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, emo, pop punk, post-hardcore]
  moods: [passionate, dark, anthemic]
  sound: death-obsessed rock theatre with Queen-sized ambition
  kin: [The Used, Fall Out Boy, AFI, Panic! At The Disco, Taking Back Sunday, Pierce The Veil, Thursday, Alkaline Trio, Say Anything, Saves The Day]
  tracks: |
    Welcome to the Black Parade | 2006 | The Black Parade | 4 | epic, anthemic | death, perseverance
    Teenagers | 2006 | The Black Parade | 4 | rebellious, playful | growing up | explicit
    Helena | 2004 | Three Cheers for Sweet Revenge | 5 | passionate, dark | grief
    I'm Not Okay (I Promise) | 2004 | Three Cheers for Sweet Revenge | 5 | energetic, passionate | mental health | explicit
    Famous Last Words | 2006 | The Black Parade | 4 | triumphant, passionate | perseverance
    Cancer | 2006 | The Black Parade | 2 | sad, tender | death, farewell
    Demolition Lovers | 2002 | I Brought You My Bullets, You Brought Me Your Love | 4 | epic, dark | love, death | deep
    Summertime | 2010 | Danger Days: The True Lives of the Fabulous Killjoys | 3 | romantic, warm | love | deep
- name: Panic! At The Disco
  aliases: [P!ATD]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [pop, pop rock, emo, pop punk, baroque pop, emo pop]
  moods: [energetic, playful]
  sound: Brendon Urie's showman belt in wordy Las Vegas cabaret
  kin: [Fall Out Boy, My Chemical Romance, Paramore, The All-American Rejects, All Time Low, Say Anything, twenty one pilots]
  tracks: |
    I Write Sins Not Tragedies | 2005 | A Fever You Can't Sweat Out | 4 | quirky, energetic | wedding | explicit
    High Hopes | 2018 | Pray for the Wicked | 4 | uplifting, triumphant | self-belief
    Nine in the Afternoon | 2008 | Pretty. Odd. | 4 | happy, psychedelic
    Death of a Bachelor | 2016 | Death of a Bachelor | 3 | smooth, romantic | love, wedding
    House of Memories | 2016 | Death of a Bachelor | 4 | anthemic, nostalgic | longing
    This Is Gospel | 2013 | Too Weird to Live, Too Rare to Die! | 4 | passionate, anthemic | addiction
    Northern Downpour | 2008 | Pretty. Odd. | 2 | tender, bittersweet | longing
    The End of All Things | 2013 | Too Weird to Live, Too Rare to Die! | 1 | tender, ethereal | love, wedding | deep
    Folkin' Around | 2008 | Pretty. Odd. | 3 | playful, warm | | deep
- name: The All-American Rejects
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, pop punk, power pop, emo, emo pop]
  moods: [playful, anthemic]
  sound: pouting Oklahoma power pop made for teen films
  kin: [Fall Out Boy, Good Charlotte, Simple Plan, Jimmy Eat World, Yellowcard, All Time Low, Saves The Day, The Get Up Kids]
  tracks: |
    Dirty Little Secret | 2005 | Move Along | 4 | energetic, playful | desire
    Gives You Hell | 2008 | When the World Comes Down | 4 | playful, confident | revenge
    Move Along | 2005 | Move Along | 4 | uplifting, anthemic | perseverance
    Swing, Swing | 2002 | The All-American Rejects | 4 | bittersweet, anthemic | heartbreak
    It Ends Tonight | 2005 | Move Along | 3 | melancholic, passionate | farewell
- name: Bowling For Soup
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop punk, power pop]
  moods: [funny, happy]
  sound: goofy Texan singalongs stuffed with pop-culture references
  kin: [Simple Plan, blink-182, Good Charlotte, Reel Big Fish, Sum 41, Relient K]
  tracks: |
    1985 | 2004 | A Hangover You Don't Deserve | 4 | funny, nostalgic | growing up
    Girl All the Bad Guys Want | 2002 | Drunk Enough to Dance | 4 | playful, energetic | longing
    High School Never Ends | 2006 | The Great Burrito Extortion Case | 4 | funny, energetic | growing up
- name: Alkaline Trio
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, pop punk, emo]
  moods: [dark, energetic]
  sound: morbid Chicago love songs soaked in booze and gallows wit
  kin: [Jawbreaker, AFI, Hot Water Music, The Menzingers, Misfits, blink-182]
  tracks: |
    Radio | 2000 | Maybe I'll Catch Fire | 3 | angry, bittersweet | heartbreak | explicit
    Mercy Me | 2005 | Crimson | 4 | energetic, bittersweet | loneliness
    Private Eye | 2001 | From Here to Infirmary | 5 | energetic, dark
- name: A Day To Remember
  aliases: [ADTR]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop punk, metalcore, easycore]
  moods: [energetic, anthemic]
  sound: sunny pop-punk choruses ambushed by mosh breakdowns
  kin: [Beartooth, New Found Glory, Neck Deep, Pierce The Veil, The Story So Far, Bring Me The Horizon]
  tracks: |
    If It Means a Lot to You | 2009 | Homesick | 2 | tender, bittersweet | longing
    The Downfall of Us All | 2009 | Homesick | 5 | energetic, heavy | road
    All I Want | 2010 | What Separates Me from You | 4 | anthemic, energetic | self-belief
- name: Neck Deep
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [punk, pop punk, emo]
  moods: [energetic, uplifting]
  sound: Wrexham lads with a spotless Californian bounce
  kin: [State Champs, The Story So Far, blink-182, The Wonder Years, New Found Glory, All Time Low]
  tracks: |
    In Bloom | 2017 | The Peace and the Panic | 4 | bittersweet, anthemic | heartbreak
    December | 2015 | Life's Not Out to Get You | 2 | sad, tender | heartbreak, winter
    Gold Steps | 2015 | Life's Not Out to Get You | 5 | uplifting, energetic | perseverance
- name: The Story So Far
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, pop punk, melodic hardcore]
  moods: [angry, energetic]
  sound: Parker Cannon's clenched shout airing grudges over crisp riffs
  kin: [Neck Deep, State Champs, The Wonder Years, Title Fight, New Found Glory, Hot Mulligan]
  tracks: |
    Quicksand | 2011 | Under Soil and Dirt | 5 | energetic, angry
    Clairvoyant | 2013 | | 2 | sad, tender | heartbreak
    Upside Down | 2018 | Proper Dose | 3 | mellow, bittersweet | addiction
- name: The Wonder Years
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, pop punk, emo]
  moods: [passionate, bittersweet]
  sound: novelistic accounts of anxiety in the Philadelphia suburbs
  kin: [The Menzingers, The Story So Far, Hot Mulligan, The Hotelier, Motion City Soundtrack, Modern Baseball]
  tracks: |
    Came Out Swinging | 2011 | Suburbia I've Given You All and Now I'm Nothing | 5 | passionate, triumphant | perseverance, home | explicit
    Passing Through a Screen Door | 2013 | The Greatest Generation | 5 | passionate, energetic | growing up | explicit
    Cigarettes & Saints | 2015 | No Closer to Heaven | 3 | sad, passionate | grief, addiction
- name: State Champs
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, pop punk, pop rock]
  moods: [energetic, uplifting]
  sound: polished, springy Albany pop punk with a real singer
  kin: [Neck Deep, The Story So Far, New Found Glory, All Time Low, Meet Me @ The Altar, The Wonder Years]
  tracks: |
    Secrets | 2015 | Around the World and Back | 5 | energetic, anthemic
    Elevated | 2013 | The Finer Things | 5 | energetic, uplifting
    All You Are Is History | 2015 | Around the World and Back | 4 | confident, energetic | heartbreak
- name: Motion City Soundtrack
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop punk, emo, power pop]
  moods: [energetic, quirky]
  sound: neurotic tongue-twisters over squiggly Moog hooks
  kin: [The Get Up Kids, Say Anything, Jimmy Eat World, Fall Out Boy, Relient K, The Wonder Years]
  tracks: |
    Everything Is Alright | 2005 | Commit This to Memory | 4 | energetic, bittersweet | mental health
    The Future Freaks Me Out | 2003 | I Am the Movie | 4 | quirky, energetic | mental health
    Hold Me Down | 2005 | Commit This to Memory | 3 | sad, tender | heartbreak
- name: Mayday Parade
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, emo, pop punk, emo pop]
  moods: [sad, passionate]
  sound: overlapping vocals and piano ballads for dramatic break-ups
  kin: [All Time Low, Yellowcard, Dashboard Confessional, Sleeping With Sirens, Taking Back Sunday, The All-American Rejects]
  tracks: |
    Jamie All Over | 2007 | A Lesson in Romantics | 5 | energetic, nostalgic | love
    Miserable at Best | 2007 | A Lesson in Romantics | 2 | sad, tender | heartbreak
    Terrible Things | 2011 | Valdosta | 2 | sad, passionate | grief, storytelling
- name: Joyce Manor
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, pop punk, emo]
  moods: [raw, bittersweet]
  sound: ninety-second Torrance heartbreakers with nothing wasted
  kin: [Tigers Jaw, Modern Baseball, PUP, Title Fight, Jeff Rosenstock, Jawbreaker]
  tracks: |
    Constant Headache | 2011 | Joyce Manor | 4 | raw, bittersweet | longing
    Catalina Fight Song | 2014 | Never Hungover Again | 5 | energetic, raw | | explicit
    Heart Tattoo | 2014 | Never Hungover Again | 4 | energetic, bittersweet | longing
- name: Screeching Weasel
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, pop punk, punk rock]
  moods: [playful, raw]
  sound: sneering Chicago Ramones worship with one-string solos
  kin: [Ramones, Teenage Bottlerocket, Descendents, Green Day, NOFX, Dillinger Four]
  tracks: |
    Hey Suburbia | 1988 | Boogadaboogadaboogada! | 5 | rebellious, playful | home | explicit
    Cool Kids | 1996 | Bark Like a Dog | 4 | playful, energetic | identity
    The Science of Myth | 1991 | My Brain Hurts | 4 | energetic, reflective | faith
- name: Teenage Bottlerocket
  country: US
  language: en
  voice: male
  fame: 1
  genres: [punk, pop punk, skate punk]
  moods: [playful, energetic]
  sound: leather-jacketed Wyoming downstrokes about skating and crushes
  kin: [Screeching Weasel, Ramones, Descendents, The Marked Men, NOFX, The Exploding Hearts]
  tracks: |
    Skate or Die | 2009 | They Came from the Shadows | 5 | energetic, playful | | explicit
    Radio | 2005 | Total | 5 | energetic, bittersweet | music
    Bigger Than Kiss | 2009 | They Came from the Shadows | 5 | funny, energetic | music | explicit
- name: Meet Me @ The Altar
  country: US
  language: en
  voice: female
  fame: 1
  genres: [punk, pop punk, easycore]
  moods: [uplifting, energetic]
  sound: bright, belted encouragement over chunky easycore riffs
  kin: [Paramore, State Champs, The Linda Lindas, New Found Glory, Neck Deep, Pool Kids]
  tracks: |
    Garden | 2020 | | 5 | uplifting, energetic | friendship
    Hit Like a Girl | 2021 | | 4 | confident, anthemic | self-belief
    Say It (To My Face) | 2022 | Past // Present // Future | 4 | confident, energetic | self-belief
- name: Hot Mulligan
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, emo, pop punk]
  moods: [passionate, energetic]
  sound: cracked-voice yelps and twinkly riffs behind joke titles
  kin: [The Wonder Years, Origami Angel, Modern Baseball, The Story So Far, Sweet Pill, Oso Oso]
  tracks: |
    Equip Sunglasses | 2020 | you'll be fine | 4 | energetic, passionate
    BCKYRD | 2020 | you'll be fine | 4 | nostalgic, passionate | growing up
    Drink Milk and Run | 2022 | | 4 | energetic, angry | | explicit
- name: Billy Talent
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [rock, punk rock, post-hardcore]
  moods: [energetic, angry]
  sound: a wiry yelp over Ian D'Sa's intricate, chiming riffs
  kin: [Rise Against, Alexisonfire, Sum 41, AFI, The Offspring, Green Day]
  tracks: |
    Fallen Leaves | 2006 | Billy Talent II | 4 | energetic, dark | addiction
    Red Flag | 2006 | Billy Talent II | 5 | rebellious, anthemic | protest
    Rusted from the Rain | 2009 | Billy Talent III | 3 | melancholic, heavy | rain
- name: AFI
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, punk, post-hardcore, horror punk]
  moods: [dark, anthemic]
  sound: Davey Havok's gothic poetry with massed hardcore chants
  kin: [My Chemical Romance, Alkaline Trio, Misfits, The Used, Rise Against, HIM]
  tracks: |
    Miss Murder | 2006 | Decemberunderground | 4 | dark, anthemic | death
    Girl's Not Grey | 2003 | Sing the Sorrow | 4 | energetic, anthemic
    Silver and Cold | 2003 | Sing the Sorrow | 3 | melancholic, passionate
- name: Jimmy Eat World
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, emo, alternative rock, power pop, emo pop]
  moods: [hopeful, anthemic]
  sound: earnest Arizona choruses with gleaming, layered guitars
  kin: [The Get Up Kids, Saves The Day, The Promise Ring, Motion City Soundtrack, Dashboard Confessional, Sunny Day Real Estate, Anberlin]
  tracks: |
    The Middle | 2001 | Bleed American | 4 | uplifting, energetic | self-belief
    Sweetness | 2001 | Bleed American | 5 | euphoric, anthemic
    Hear You Me | 2001 | Bleed American | 2 | sad, tender | grief
    Pain | 2004 | Futures | 4 | tense, energetic | addiction
    23 | 2004 | Futures | 3 | bittersweet, epic | growing up
    Table for Glasses | 1999 | Clarity | 1 | tender, sparse | | deep
- name: Taking Back Sunday
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, emo, post-hardcore, pop punk]
  moods: [passionate, energetic]
  sound: two Long Island voices shouting accusations over each other
  kin: [Brand New, The Used, Thursday, Saves The Day, My Chemical Romance, Dashboard Confessional]
  tracks: |
    Cute Without the 'E' (Cut from the Team) | 2002 | Tell All Your Friends | 5 | passionate, angry | heartbreak
    MakeDamnSure | 2006 | Louder Now | 4 | passionate, anthemic | desire
    A Decade Under the Influence | 2004 | Where You Want to Be | 4 | tense, passionate | heartbreak
- name: Brand New
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, emo, alternative rock, post-hardcore]
  moods: [dark, passionate, melancholic]
  sound: barbed pop punk that sank into whispered, screaming dread
  kin: [Taking Back Sunday, Thrice, mewithoutYou, The Hotelier, Say Anything, Manchester Orchestra]
  tracks: |
    The Quiet Things That No One Ever Knows | 2003 | Deja Entendu | 4 | passionate, anthemic
    Jesus Christ | 2006 | The Devil and God Are Raging Inside Me | 2 | lonely, reflective | faith, death
    Sic Transit Gloria... Glory Fades | 2003 | Deja Entendu | 4 | tense, dark | growing up
    Soco Amaretto Lime | 2001 | Your Favorite Weapon | 2 | nostalgic, bittersweet | growing up
- name: The Used
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, emo, post-hardcore]
  moods: [passionate, raw]
  sound: Bert McCracken's unravelling screams and sweet, bruised melodies
  kin: [My Chemical Romance, Taking Back Sunday, Silverstein, Underoath, Saosin, AFI]
  tracks: |
    The Taste of Ink | 2002 | The Used | 4 | anthemic, passionate | freedom
    All That I've Got | 2004 | In Love and Death | 3 | passionate, melancholic | grief
    The Bird and the Worm | 2007 | Lies for the Liars | 4 | dark, cinematic | mental health
- name: Dashboard Confessional
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, emo, acoustic rock, emo pop]
  moods: [passionate, sad]
  sound: diary pages strummed hard and sung back by the crowd
  kin: [The Get Up Kids, Jimmy Eat World, Saves The Day, Mayday Parade, Taking Back Sunday, Brand New]
  tracks: |
    Hands Down | 2003 | A Mark, a Mission, a Brand, a Scar | 4 | euphoric, romantic | love
    Vindicated | 2004 | | 4 | passionate, anthemic | | from Spider-Man 2
    Screaming Infidelities | 2000 | The Swiss Army Romance | 2 | sad, raw | heartbreak
- name: Saves The Day
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, emo, pop punk, emo pop]
  moods: [bittersweet, energetic]
  sound: boyish melodies carrying startlingly gory metaphors
  kin: [The Get Up Kids, Jimmy Eat World, Taking Back Sunday, New Found Glory, Say Anything, The Promise Ring]
  tracks: |
    At Your Funeral | 2001 | Stay What You Are | 4 | bittersweet, anthemic | death
    Shoulder to the Wheel | 1999 | Through Being Cool | 5 | energetic, passionate | road
    Freakish | 2001 | Stay What You Are | 3 | melancholic, tender | loneliness
- name: The Get Up Kids
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, emo, pop punk, indie rock, emo pop]
  moods: [bittersweet, energetic]
  sound: long-distance longing with Kansas City crunch and keyboards
  kin: [Saves The Day, The Promise Ring, Jimmy Eat World, Braid, Motion City Soundtrack, Texas Is The Reason]
  tracks: |
    Holiday | 1999 | Something to Write Home About | 5 | energetic, bittersweet | friendship
    Don't Hate Me | 1997 | Four Minute Mile | 4 | raw, passionate | heartbreak
    I'll Catch You | 1999 | Something to Write Home About | 2 | tender, romantic | love
- name: Sunny Day Real Estate
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, emo, indie rock, post-hardcore]
  moods: [passionate, melancholic]
  sound: Jeremy Enigk's strained, angelic cry over surging Seattle guitars
  kin: [Mineral, Texas Is The Reason, The Promise Ring, Jimmy Eat World, Jawbreaker, Rites of Spring]
  tracks: |
    Seven | 1994 | Diary | 4 | passionate, energetic
    In Circles | 1994 | Diary | 4 | passionate, melancholic
    Pillars | 1998 | How It Feels to Be Something On | 3 | hypnotic, melancholic
- name: American Football
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, emo, midwest emo, math rock]
  moods: [nostalgic, melancholic, mellow]
  sound: interlocking open-tuned guitars and a lonely trumpet at summer's end
  kin: [Cap'n Jazz, Mineral, The World Is A Beautiful Place & I Am No Longer Afraid To Die, Algernon Cadwallader, Foxing, The Promise Ring, Braid]
  tracks: |
    Never Meant | 1999 | American Football | 3 | bittersweet, nostalgic | heartbreak
    The Summer Ends | 1999 | American Football | 1 | melancholic, tender | farewell, summer
    Uncomfortably Numb | 2019 | American Football (LP3) | 2 | melancholic, dreamy | family | with Hayley Williams
    You Know I Should Be Leaving Soon | 1999 | American Football | 2 | mellow, reflective | | instrumental; deep
- name: Cap'n Jazz
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, emo, midwest emo, post-hardcore]
  moods: [raw, playful]
  sound: teenage Kinsellas yelping wordplay over tumbling guitars
  kin: [Algernon Cadwallader, The Promise Ring, American Football, Braid, Snowing, Rites of Spring]
  tracks: |
    Little League | 1995 | | 5 | raw, euphoric | growing up
    Oh Messy Life | 1995 | | 4 | raw, passionate | growing up
    Puddle Splashers | 1995 | | 4 | playful, raw | growing up
- name: Jawbreaker
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, emo, punk rock, pop punk]
  moods: [bittersweet, raw]
  sound: Blake Schwarzenbach's rasped, bookish chronicles of bad parties
  kin: [Alkaline Trio, Hot Water Music, Leatherface, Texas Is The Reason, Joyce Manor, Saves The Day]
  tracks: |
    Accident Prone | 1995 | Dear You | 3 | melancholic, heavy | heartbreak
    Boxcar | 1994 | 24 Hour Revenge Therapy | 4 | playful, rebellious | identity
    Kiss the Bottle | 1992 | | 4 | raw, sad | drinking
- name: Rites of Spring
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, emo, post-hardcore]
  moods: [passionate, raw]
  sound: Guy Picciotto turning D.C. hardcore inward, close to tears
  kin: [Fugazi, Minor Threat, Cap'n Jazz, Sunny Day Real Estate, Jawbreaker, Saetia]
  tracks: |
    For Want Of | 1985 | Rites of Spring | 5 | passionate, raw | heartbreak
    Deeper Than Inside | 1985 | Rites of Spring | 5 | raw, energetic
    Drink Deep | 1985 | Rites of Spring | 4 | passionate, tense
- name: Mineral
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, emo, midwest emo]
  moods: [sad, passionate]
  sound: quavering devotion and arpeggios that swell into floods
  kin: [Sunny Day Real Estate, Texas Is The Reason, American Football, The Promise Ring, Rainer Maria, The Hotelier]
  tracks: |
    Gloria | 1997 | The Power of Failing | 4 | passionate, raw | faith
    Parking Lot | 1997 | The Power of Failing | 3 | sad, passionate | faith
    &Serenading | 1998 | EndSerenading | 2 | nostalgic, melancholic | winter
- name: The Promise Ring
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, emo, midwest emo, indie rock]
  moods: [happy, bittersweet]
  sound: lisping Milwaukee wordplay on bouncing, scruffy pop
  kin: [Cap'n Jazz, Braid, The Get Up Kids, Texas Is The Reason, Jimmy Eat World, Rainer Maria]
  tracks: |
    Is This Thing On? | 1997 | Nothing Feels Good | 4 | energetic, playful
    Why Did Ever We Meet | 1997 | Nothing Feels Good | 4 | happy, bittersweet | love
    Emergency! Emergency! | 1999 | Very Emergency | 4 | happy, energetic
- name: Texas Is The Reason
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, emo, post-hardcore]
  moods: [passionate, bittersweet]
  sound: New York hardcore veterans' single album of muscular yearning
  kin: [Sunny Day Real Estate, Mineral, The Promise Ring, Jawbreaker, Quicksand, The Get Up Kids]
  tracks: |
    Back and to the Left | 1996 | Do You Know Who You Are? | 4 | energetic, passionate
    Johnny on the Spot | 1996 | Do You Know Who You Are? | 4 | bittersweet, energetic
    A Jack with One Eye | 1996 | Do You Know Who You Are? | 3 | melancholic, passionate
- name: Braid
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, emo, midwest emo, post-hardcore]
  moods: [energetic, complex]
  sound: stop-start Illinois rhythms and two tag-teaming voices
  kin: [The Promise Ring, Cap'n Jazz, The Get Up Kids, Jawbox, American Football, Texas Is The Reason]
  tracks: |
    The New Nathan Detroits | 1998 | Frame & Canvas | 4 | energetic, complex | growing up
    A Dozen Roses | 1998 | Frame & Canvas | 3 | bittersweet, complex | longing
    Killing a Camera | 1998 | Frame & Canvas | 4 | passionate, energetic
- name: Cursive
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, emo, post-hardcore, indie rock]
  moods: [tense, passionate]
  sound: Tim Kasher's self-dissecting dramas with jagged guitar and cello
  kin: [Bright Eyes, mewithoutYou, Say Anything, Thursday, Brand New, Foxing, Fugazi]
  tracks: |
    The Recluse | 2003 | The Ugly Organ | 3 | lonely, tense | loneliness
    Art Is Hard | 2003 | The Ugly Organ | 4 | tense, angry | music
    The Martyr | 2000 | Domestica | 4 | angry, passionate | heartbreak
- name: Say Anything
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, emo, pop punk]
  moods: [quirky, passionate]
  sound: Max Bemis's manic, self-skewering musical-theatre rants
  kin: [Motion City Soundtrack, Saves The Day, Brand New, The Front Bottoms, Cursive, Taking Back Sunday]
  tracks: |
    Alive with the Glory of Love | 2004 | ...Is a Real Boy | 4 | passionate, anthemic | love, war
    Wow, I Can Get Sexual Too | 2006 | | 3 | funny, playful | desire | explicit
    Admit It!!! | 2004 | ...Is a Real Boy | 4 | angry, funny | identity | explicit
- name: Modern Baseball
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, emo, indie rock, pop punk, emo revival]
  moods: [bittersweet, quirky]
  sound: mumbled college overthinking about texts and parties
  kin: [The Front Bottoms, Joyce Manor, Marietta, Tigers Jaw, The Hotelier, Hot Mulligan]
  tracks: |
    Your Graduation | 2014 | You're Gonna Miss It All | 4 | passionate, bittersweet | heartbreak | explicit
    Tears Over Beers | 2012 | Sports | 3 | bittersweet, quirky | longing
    Fine, Great | 2014 | You're Gonna Miss It All | 4 | quirky, bittersweet | mental health | explicit
- name: The Hotelier
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, emo, indie rock, emo revival]
  moods: [passionate, sad]
  sound: cathartic, compassionate songs about friends in crisis
  kin: [The World Is A Beautiful Place & I Am No Longer Afraid To Die, Foxing, Modern Baseball, Oso Oso, The Wonder Years, Home Is Where]
  tracks: |
    Your Deep Rest | 2014 | Home, Like Noplace Is There | 4 | sad, anthemic | grief, mental health
    An Introduction to the Album | 2014 | Home, Like Noplace Is There | 3 | passionate, epic | mental health | explicit
    Soft Animal | 2016 | Goodness | 4 | passionate, hopeful | nature
- name: Algernon Cadwallader
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, emo, midwest emo, math rock, emo revival]
  moods: [euphoric, raw]
  sound: joyous hollering over sparkling, tangled Philadelphia guitars
  kin: [Cap'n Jazz, Snowing, Marietta, American Football, Origami Angel, Braid]
  tracks: |
    Spit Fountain | 2011 | Parrot Flies | 4 | euphoric, raw
    Some Kind of Cadwallader | 2008 | Some Kind of Cadwallader | 4 | happy, raw
    Casual Discussion in a Dome Between Two Temples | 2008 | Some Kind of Cadwallader | 4 | playful, complex
- name: Snowing
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, emo, midwest emo, math rock, emo revival]
  moods: [raw, sad]
  sound: drunk, shouted despair over gleeful tapping riffs
  kin: [Algernon Cadwallader, Marietta, Cap'n Jazz, Modern Baseball, Tigers Jaw, Home Is Where]
  tracks: |
    Sam Rudich | 2009 | Fuck Your Emotional Bullshit | 4 | raw, passionate | grief
    Pump Fake | 2009 | Fuck Your Emotional Bullshit | 3 | sad, raw | heartbreak | explicit
    Important Things (Specter Magic) | 2009 | Fuck Your Emotional Bullshit | 4 | raw, energetic | | explicit
- name: Tigers Jaw
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [rock, emo, indie rock, emo revival]
  moods: [bittersweet, raw]
  sound: plain Scranton harmonies over humming organ and fuzz
  kin: [Title Fight, Joyce Manor, Modern Baseball, Oso Oso, The Menzingers, The Get Up Kids]
  tracks: |
    Plane vs. Tank vs. Submarine | 2008 | Tigers Jaw | 3 | melancholic, raw | loneliness | voice male
    The Sun | 2008 | Tigers Jaw | 4 | passionate, raw | friendship | voice male
    June | 2017 | spin | 3 | warm, bittersweet | friendship | voice female
- name: Foxing
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, emo, post-rock, indie rock, emo revival]
  moods: [passionate, sad, epic]
  sound: cracked falsetto and trumpet in grand St. Louis collapses
  kin: [The World Is A Beautiful Place & I Am No Longer Afraid To Die, The Hotelier, mewithoutYou, American Football, Brand New, La Dispute]
  tracks: |
    The Medic | 2013 | The Albatross | 3 | sad, passionate | longing, addiction
    Rory | 2013 | The Albatross | 2 | sad, raw | longing
    Nearer My God | 2018 | Nearer My God | 3 | anthemic, passionate | longing
- name: Origami Angel
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, emo, pop punk, math rock]
  moods: [happy, energetic]
  sound: a hyperactive duo shredding about friendship and fast food
  kin: [Hot Mulligan, Pool Kids, Algernon Cadwallader, Oso Oso, Modern Baseball, Sweet Pill]
  tracks: |
    24 Hr Drive-Thru | 2019 | Somewhere City | 5 | happy, energetic | friendship
    The Title Track | 2019 | Somewhere City | 4 | uplifting, energetic | friendship
    Doctor Whomst | 2019 | Somewhere City | 5 | energetic, hopeful | self-belief
- name: Rainer Maria
  country: US
  language: en
  voice: mixed
  fame: 1
  genres: [rock, emo, midwest emo, indie rock]
  moods: [passionate, raw]
  sound: poetry-workshop lyrics cried out over ringing Wisconsin guitars
  kin: [The Promise Ring, Mineral, Braid, Pool Kids, Sweet Pill, Cap'n Jazz]
  tracks: |
    Tinfoil | 1997 | Past Worn Searching | 4 | raw, passionate
    Artificial Light | 2001 | A Better Version of Me | 4 | passionate, bittersweet | | voice female
    Ears Ring | 2003 | Long Knives Drawn | 4 | energetic, passionate | | voice female
- name: Oso Oso
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, emo, power pop, indie rock]
  moods: [sunny, bittersweet]
  sound: Jade Lilitri's easygoing, hook-stacked Long Beach daydreams
  kin: [The Hotelier, Tigers Jaw, Joyce Manor, Origami Angel, Jimmy Eat World, Modern Baseball]
  tracks: |
    reindeer games | 2017 | the yunahon mixtape | 3 | romantic, bittersweet | love
    basking in the glow | 2019 | basking in the glow | 4 | hopeful, sunny
    gb/ol h/nf | 2018 | | 4 | bittersweet, anthemic | love
- name: Pool Kids
  country: US
  language: en
  voice: female
  fame: 1
  genres: [rock, emo, math rock, indie rock]
  moods: [energetic, passionate]
  sound: Florida finger-tapping with big, sharp-tongued pop choruses
  kin: [Sweet Pill, Paramore, Origami Angel, Rainer Maria, Hot Mulligan, American Football]
  tracks: |
    That's Physics, Baby | 2022 | Pool Kids | 4 | energetic, complex | heartbreak
    Conscious Uncoupling | 2022 | Pool Kids | 4 | passionate, angry | heartbreak
    Arm's Length | 2022 | Pool Kids | 4 | bittersweet, energetic | loneliness
- name: Marietta
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, emo, midwest emo, emo revival]
  moods: [raw, nostalgic]
  sound: basement-show singalongs with twinkling guitars and cracking voices
  kin: [Algernon Cadwallader, Snowing, Modern Baseball, American Football, Origami Angel, Cap'n Jazz]
  tracks: |
    Cinco De Mayo Shit Show | 2013 | Summer Death | 4 | raw, bittersweet | | explicit
    You've Got the Map Backwards, Matt | 2013 | Summer Death | 4 | passionate, nostalgic
    God Bless Eric Taylor | 2013 | Summer Death | 4 | sad, passionate
- name: The World Is A Beautiful Place & I Am No Longer Afraid To Die
  aliases: [TWIABP]
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [rock, emo, post-rock, emo revival]
  moods: [hopeful, atmospheric]
  sound: a crowded Connecticut collective's communal crescendos
  kin: [The Hotelier, Foxing, American Football, Mineral, Home Is Where, mewithoutYou]
  tracks: |
    Heartbeat in the Brain | 2013 | Whenever, If Ever | 4 | passionate, atmospheric | home
    Getting Sodas | 2013 | Whenever, If Ever | 3 | hopeful, epic | death, friendship
    January 10th, 2014 | 2015 | Harmlessness | 4 | epic, passionate | revenge, storytelling
- name: Home Is Where
  country: US
  language: en
  voice: female
  fame: 1
  genres: [rock, emo, folk punk, post-hardcore]
  moods: [raw, passionate]
  sound: surreal Florida screams with harmonica and singing saw
  kin: [The Hotelier, Cap'n Jazz, Foxing, AJJ, Snowing, Neutral Milk Hotel]
  tracks: |
    Assisted Harakiri | 2021 | I Became Birds | 5 | passionate, raw | identity
    Sewn Together from the Membrane of the Great Sea Cucumber | 2021 | I Became Birds | 4 | raw, quirky
    yes! yes! a thousand times yes! | 2023 | the whaler | 4 | energetic, passionate | wedding
- name: Sweet Pill
  country: US
  language: en
  voice: female
  fame: 1
  genres: [rock, emo, math rock]
  moods: [passionate, energetic]
  sound: Zayna Youssef belting over knotty Philadelphia riffs
  kin: [Pool Kids, Hot Mulligan, Paramore, Origami Angel, Rainer Maria, Algernon Cadwallader]
  tracks: |
    High Hopes | 2022 | Where the Heart Is | 4 | passionate, bittersweet
    Blood | 2022 | Where the Heart Is | 4 | angry, passionate | friendship
    Starchild | 2024 | Starchild | 4 | energetic, passionate
- name: Avril Lavigne
  country: CA
  language: en
  voice: female
  fame: 5
  genres: [pop, pop rock, pop punk]
  moods: [rebellious, energetic]
  sound: bratty skate-park hooks and big wounded ballads
  kin: [Paramore, Kelly Clarkson, Olivia Rodrigo, Simple Plan, P!nk, Alanis Morissette, Meet Me @ The Altar]
  tracks: |
    Complicated | 2002 | Let Go | 3 | bittersweet,confident | identity
    Sk8er Boi | 2002 | Let Go | 5 | energetic,playful | storytelling,love
    Girlfriend | 2007 | The Best Damn Thing | 5 | playful,confident | desire | explicit
    I'm with You | 2002 | Let Go | 2 | lonely,passionate | loneliness,night
    My Happy Ending | 2004 | Under My Skin | 4 | angry,bittersweet | heartbreak | explicit
    When You're Gone | 2007 | The Best Damn Thing | 2 | sad,passionate | longing
    What the Hell | 2011 | Goodbye Lullaby | 4 | rebellious,happy | freedom
    Things I'll Never Say | 2002 | Let Go | 3 | hopeful,romantic | longing | deep
- name: Lit
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop punk, power pop]
  moods: [energetic, playful]
  sound: hungover apologies with huge Orange County riffs
  kin: [blink-182, Everclear, Bowling For Soup, Sum 41, The Offspring, Wheatus, Weezer]
  tracks: |
    My Own Worst Enemy | 1999 | A Place in the Sun | 4 | energetic | drinking | explicit
    Miserable | 1999 | A Place in the Sun | 3 | bittersweet | heartbreak
    Zip-Lock | 1999 | A Place in the Sun | 4 | energetic
- name: Wheatus
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop punk, power pop]
  moods: [playful, nostalgic]
  sound: squeaky-voiced anthems for high-school losers
  kin: [Weezer, Bowling For Soup, Lit, Fountains of Wayne, blink-182, Busted, Simple Plan]
  tracks: |
    Teenage Dirtbag | 2000 | Wheatus | 4 | anthemic, nostalgic | growing up | explicit
    A Little Respect | 2000 | Wheatus | 4 | uplifting | love
    Leroy | 2000 | Wheatus | 4 | funny | | explicit
- name: Boys Like Girls
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop punk, emo pop]
  moods: [anthemic, romantic]
  sound: graduation-night choruses polished to a shine
  kin: [We The Kings, The All-American Rejects, All Time Low, Mayday Parade, Yellowcard, The Click Five, Simple Plan]
  tracks: |
    The Great Escape | 2006 | Boys Like Girls | 4 | euphoric | freedom
    Thunder | 2006 | Boys Like Girls | 3 | nostalgic | summer
    Love Drunk | 2009 | Love Drunk | 4 | energetic | heartbreak
- name: We The Kings
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop punk, emo pop]
  moods: [uplifting, romantic]
  sound: sunny runaway romances from Florida
  kin: [Boys Like Girls, All Time Low, Mayday Parade, The Maine, Yellowcard, The All-American Rejects, Simple Plan]
  tracks: |
    Check Yes, Juliet | 2007 | We The Kings | 4 | energetic | love
    Sad Song | 2013 | Somewhere Somehow | 2 | tender | love
    Skyway Avenue | 2007 | We The Kings | 4 | uplifting | love
- name: The Red Jumpsuit Apparatus
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, emo pop, post-hardcore]
  moods: [passionate, anthemic]
  sound: clean-cut emo with a scream in the bridge
  kin: [Hawthorne Heights, The Used, Yellowcard, Mayday Parade, Story of the Year, Anberlin, Silverstein]
  tracks: |
    Face Down | 2006 | Don't You Fake It | 5 | angry, anthemic
    Your Guardian Angel | 2006 | Don't You Fake It | 2 | tender | love
    False Pretense | 2006 | Don't You Fake It | 4 | energetic
- name: Hawthorne Heights
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, emo, post-hardcore]
  moods: [sad, passionate]
  sound: three guitars, wounded choruses and answering screams
  kin: [Silverstein, Senses Fail, The Used, Story of the Year, Taking Back Sunday, Thursday, The Red Jumpsuit Apparatus]
  tracks: |
    Ohio Is for Lovers | 2004 | The Silence in Black and White | 4 | passionate | longing
    Saying Sorry | 2006 | If Only You Were Lonely | 4 | bittersweet | farewell
    Niki FM | 2004 | The Silence in Black and White | 4 | passionate | longing
- name: Senses Fail
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, emo]
  moods: [angry, energetic]
  sound: gory self-loathing at pop-punk speed
  kin: [Silverstein, The Used, Finch, Thursday, Hawthorne Heights, Taking Back Sunday, Saosin]
  tracks: |
    Can't Be Saved | 2006 | Still Searching | 5 | anthemic | mental health
    Calling All Cars | 2006 | Still Searching | 4 | passionate | heartbreak
    Buried a Lie | 2004 | Let It Enfold You | 5 | dark, energetic | death
- name: Story of the Year
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, emo]
  moods: [anthemic, energetic]
  sound: backflipping riffs and throat-out vows of loyalty
  kin: [The Used, Senses Fail, Finch, Thrice, Saosin, Hawthorne Heights, Rise Against]
  tracks: |
    Until the Day I Die | 2003 | Page Avenue | 4 | anthemic | friendship
    Anthem of Our Dying Day | 2003 | Page Avenue | 3 | anthemic | city
    And the Hero Will Drown | 2003 | Page Avenue | 5 | aggressive
- name: Finch
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, post-hardcore, emo]
  moods: [passionate, energetic]
  sound: sweet melodies that tear into screams
  kin: [The Used, Senses Fail, Glassjaw, Thursday, Story of the Year, Taking Back Sunday, Saosin]
  tracks: |
    What It Is to Burn | 2002 | What It Is to Burn | 4 | passionate
    Letters to You | 2002 | What It Is to Burn | 4 | energetic | longing
    Perfection Through Silence | 2002 | What It Is to Burn | 4 | energetic
- name: The Maine
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop rock, emo pop]
  moods: [nostalgic, uplifting]
  sound: desert-bred guitar pop about growing older together
  kin: [All Time Low, Mayday Parade, We The Kings, Third Eye Blind, The Academy Is..., Boys Like Girls, The 1975]
  tracks: |
    Black Butterflies and Déjà Vu | 2017 | Lovely Little Lonely | 4 | euphoric | love
    Into Your Arms | 2008 | Can't Stop Won't Stop | 3 | romantic | love
    Sticky | 2021 | XOXO: From Love and Anxiety in Real Time | 4 | sunny | love
- name: The Academy Is...
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, emo pop, pop punk]
  moods: [energetic, confident]
  sound: theatrical, sharp-tongued scene commentary
  kin: [Fall Out Boy, Panic! At The Disco, Cobra Starship, The Maine, Motion City Soundtrack, All Time Low, Taking Back Sunday]
  tracks: |
    About a Girl | 2008 | Fast Times at Barrington High | 4 | energetic | longing
    Slow Down | 2005 | Almost Here | 4 | energetic
    We've Got a Big Mess on Our Hands | 2007 | Santi | 4 | confident
- name: Cobra Starship
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, electropop, dance-rock]
  moods: [playful, danceable]
  sound: neon keytar party pop with its tongue in its cheek
  kin: ["3OH!3", Metro Station, Panic! At The Disco, The Academy Is..., Fall Out Boy, Gym Class Heroes, Kesha]
  tracks: |
    Good Girls Go Bad | 2009 | Hot Mess | 4 | danceable | party | with Leighton Meester
    You Make Me Feel... | 2011 | Night Shades | 4 | euphoric | desire | with Sabi
    Hot Mess | 2009 | Hot Mess | 4 | playful | party
- name: Metro Station
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, electropop, emo pop]
  moods: [danceable, energetic]
  sound: breathy MySpace synth pop about sneaking out
  kin: [Cobra Starship, "3OH!3", Boys Like Girls, Owl City, The All-American Rejects, We The Kings, All Time Low]
  tracks: |
    Shake It | 2007 | Metro Station | 4 | danceable | desire
    Seventeen Forever | 2007 | Metro Station | 4 | nostalgic | growing up
    Kelsey | 2007 | Metro Station | 3 | romantic | love
- name: Plain White T's
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop rock, emo pop]
  moods: [tender, romantic]
  sound: plain-spoken acoustic love letters
  kin: [The All-American Rejects, Dashboard Confessional, Boys Like Girls, Jason Mraz, We The Kings, The Fray, Secondhand Serenade]
  tracks: |
    Hey There Delilah | 2005 | All That We Needed | 1 | tender | longing
    1, 2, 3, 4 | 2008 | Big Bad World | 2 | warm | love
    Rhythm of Love | 2010 | Wonders of the Younger | 3 | sunny | love
- name: Secondhand Serenade
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, emo pop, acoustic rock]
  moods: [sad, passionate]
  sound: multitracked pleading over acoustic guitar and piano
  kin: [Dashboard Confessional, Mayday Parade, Plain White T's, Boys Like Girls, The Red Jumpsuit Apparatus, Lifehouse, The Fray]
  tracks: |
    Fall for You | 2008 | A Twist in My Story | 2 | passionate | love
    Your Call | 2007 | Awake | 2 | tender | longing
    Vulnerable | 2007 | Awake | 2 | tender | love
- name: Jack's Mannequin
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, piano rock, emo pop]
  moods: [hopeful, bittersweet]
  sound: pounded piano and California survival stories
  kin: [Something Corporate, Ben Folds, Motion City Soundtrack, The Fray, Dashboard Confessional, Relient K, Jimmy Eat World]
  tracks: |
    Dark Blue | 2005 | Everything in Transit | 4 | bittersweet | love
    The Mixed Tape | 2005 | Everything in Transit | 4 | energetic | music
    Swim | 2008 | The Glass Passenger | 2 | hopeful | perseverance
- name: Something Corporate
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, piano rock, emo pop]
  moods: [nostalgic, passionate]
  sound: piano-led pop punk and long teenage confessions
  kin: [Jack's Mannequin, The Starting Line, Dashboard Confessional, Yellowcard, The Get Up Kids, Ben Folds, New Found Glory]
  tracks: |
    I Woke Up in a Car | 2002 | Leaving Through the Window | 4 | uplifting | road
    Konstantine | | | 2 | sad, epic | heartbreak
    Space | 2003 | North | 4 | energetic
- name: The Starting Line
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, pop punk, emo pop]
  moods: [nostalgic, energetic]
  sound: boyish second-chance songs with bouncing bass
  kin: [New Found Glory, Something Corporate, Yellowcard, The Ataris, Saves The Day, Taking Back Sunday, Motion City Soundtrack]
  tracks: |
    The Best of Me | 2002 | Say It Like You Mean It | 4 | nostalgic | love
    Island | 2007 | Direction | 4 | uplifting | love
    Leaving | 2002 | Say It Like You Mean It | 4 | bittersweet | farewell
- name: The Ataris
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop punk, emo pop]
  moods: [nostalgic, bittersweet]
  sound: Polaroid memories at full strum
  kin: [The Starting Line, Jimmy Eat World, Yellowcard, MxPx, New Found Glory, The Get Up Kids, Alkaline Trio]
  tracks: |
    The Boys of Summer | 2003 | So Long, Astoria | 4 | nostalgic | summer
    In This Diary | 2003 | So Long, Astoria | 4 | nostalgic | growing up
    San Dimas High School Football Rules | 1999 | Blue Skies, Broken Hearts...Next 12 Exits | 4 | romantic | love
- name: MxPx
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, pop punk, skate punk]
  moods: [energetic, happy]
  sound: good-natured skate punk about putting off adulthood
  kin: [blink-182, New Found Glory, Relient K, Goldfinger, Descendents, Millencolin, The Ataris]
  tracks: |
    Responsibility | 2000 | The Ever Passing Moment | 4 | playful | growing up
    Chick Magnet | 1996 | Life in General | 4 | playful
    Punk Rawk Show | 1995 | Teenage Politics | 5 | energetic | music
- name: You Me At Six
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, pop punk, alternative rock]
  moods: [energetic, anthemic]
  sound: barbed Surrey pop punk grown to arena size
  kin: [All Time Low, Paramore, Neck Deep, Mayday Parade, Taking Back Sunday, The Maine, Biffy Clyro]
  tracks: |
    Underdog | 2010 | Hold Me Down | 4 | energetic
    Room to Breathe | 2014 | Cavalier Youth | 4 | anthemic
    Stay with Me | 2010 | Hold Me Down | 4 | passionate | love
- name: Angels & Airwaves
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, space rock]
  moods: [epic, hopeful]
  sound: echoing guitars and starry-eyed slow builds
  kin: [blink-182, Thirty Seconds To Mars, U2, Jimmy Eat World, Anberlin, The Killers, Yellowcard]
  tracks: |
    The Adventure | 2006 | We Don't Need to Whisper | 4 | uplifting, epic
    Everything's Magic | 2007 | I-Empire | 4 | happy
    Secret Crowds | 2007 | I-Empire | 4 | anthemic
