- name: Britney Spears
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, dance-pop, teen pop, electropop]
  moods: [danceable, sensual, confident]
  sound: breathy vocal fry over precision-tooled dance-pop
  kin: [Christina Aguilera, Madonna, Kylie Minogue, Lady Gaga, "*NSYNC", Kesha, Hilary Duff, Slayyyter]
  tracks: |
    Toxic | 2003 | In the Zone | 4 | danceable, sensual | desire
    ...Baby One More Time | 1998 | ...Baby One More Time | 4 | danceable, passionate | longing
    Oops!... I Did It Again | 2000 | Oops!... I Did It Again | 4 | playful, danceable | love
    Gimme More | 2007 | Blackout | 4 | nocturnal, sensual | dancing | explicit
    Everytime | 2003 | In the Zone | 1 | sad, tender | heartbreak
    Till the World Ends | 2011 | Femme Fatale | 5 | euphoric, danceable | party
    Unusual You | 2008 | Circus | 3 | dreamy, bittersweet | love | deep
    Breathe on Me | 2003 | In the Zone | 3 | sensual, hypnotic | desire | deep
- name: Christina Aguilera
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, dance-pop, r&b]
  moods: [confident, passionate, sensual]
  sound: growling, acrobatic belting on defiant pop and soul
  kin: [Britney Spears, Mariah Carey, P!nk, Demi Lovato, Whitney Houston, Kelly Clarkson, Lady Gaga, MNEK]
  tracks: |
    Genie in a Bottle | 1999 | Christina Aguilera | 3 | sensual, groovy | desire
    Beautiful | 2002 | Stripped | 2 | hopeful, tender | self-belief
    Fighter | 2002 | Stripped | 4 | triumphant, angry | perseverance
    Ain't No Other Man | 2006 | Back to Basics | 5 | groovy, confident | love
    Hurt | 2006 | Back to Basics | 2 | sad, passionate | grief
- name: Backstreet Boys
  country: US
  language: en
  voice: male
  fame: 5
  genres: [pop, teen pop, dance-pop, boy band]
  moods: [romantic, anthemic, danceable]
  sound: five-part pleading harmonies on towering Swedish-made choruses
  kin: ["*NSYNC", Westlife, Take That, New Kids on the Block, One Direction, Britney Spears, Savage Garden, BBMak]
  tracks: |
    I Want It That Way | 1999 | Millennium | 3 | romantic, bittersweet | love
    Everybody (Backstreet's Back) | 1997 | Backstreet's Back | 4 | danceable, confident | party
    As Long as You Love Me | 1997 | Backstreet's Back | 3 | romantic, warm | love
    Larger Than Life | 1999 | Millennium | 4 | anthemic, energetic | music
    Show Me the Meaning of Being Lonely | 1999 | Millennium | 2 | sad, lush | loneliness
    Quit Playing Games (With My Heart) | 1996 | Backstreet Boys | 3 | bittersweet,smooth | heartbreak
    Shape of My Heart | 2000 | Black & Blue | 3 | tender,romantic | love
    Don't Want You Back | 1999 | Millennium | 4 | confident,danceable | heartbreak | deep
- name: "*NSYNC"
  aliases: [NSYNC]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, teen pop, dance-pop, boy band]
  moods: [danceable, energetic, romantic]
  sound: tight harmonies snapped to stuttering, hard-hitting pop beats
  kin: [Backstreet Boys, Justin Timberlake, Britney Spears, New Kids on the Block, Jonas Brothers, One Direction, Westlife, BBMak]
  tracks: |
    Bye Bye Bye | 2000 | No Strings Attached | 4 | confident, danceable | heartbreak, farewell
    It's Gonna Be Me | 2000 | No Strings Attached | 4 | confident, danceable | love
    Tearin' Up My Heart | 1997 | | 4 | danceable, passionate | longing
    This I Promise You | 2000 | No Strings Attached | 2 | romantic, tender | love
    Merry Christmas, Happy Holidays | 1998 | Home for Christmas | 3 | happy, warm | christmas
- name: Spice Girls
  country: GB
  language: en
  voice: female
  fame: 5
  genres: [pop, dance-pop, teen pop]
  moods: [playful, happy, confident]
  sound: rowdy girl-power chants and five clashing personalities
  kin: [All Saints, Girls Aloud, Little Mix, Sugababes, Bananarama, Britney Spears, Aqua, Rose Gray]
  tracks: |
    Wannabe | 1996 | Spice | 4 | playful, happy | friendship
    Spice Up Your Life | 1997 | Spiceworld | 5 | energetic, danceable | party
    Stop | 1997 | Spiceworld | 4 | happy, sunny | love
    2 Become 1 | 1996 | Spice | 2 | romantic, sensual | love
    Viva Forever | 1997 | Spiceworld | 2 | bittersweet, dreamy | farewell
    Say You'll Be There | 1996 | Spice | 3 | groovy,confident | love
    Who Do You Think You Are | 1996 | Spice | 5 | danceable,confident
    Love Thing | 1996 | Spice | 3 | groovy,playful | love | deep
- name: Take That
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, pop rock, dance-pop, boy band]
  moods: [uplifting, romantic, anthemic]
  sound: sturdy piano-written ballads grown into arena singalongs
  kin: [Robbie Williams, Westlife, Backstreet Boys, One Direction, New Kids on the Block, George Michael, The Script, BBMak]
  tracks: |
    Back for Good | 1995 | Nobody Else | 2 | romantic, bittersweet | heartbreak
    Patience | 2006 | Beautiful World | 3 | passionate, hopeful | heartbreak
    Rule the World | 2007 | | 3 | epic, romantic | love | from Stardust
    Shine | 2006 | Beautiful World | 4 | happy, uplifting | self-belief
- name: Westlife
  country: IE
  language: en
  voice: male
  fame: 4
  genres: [pop, teen pop, adult contemporary, boy band]
  moods: [romantic, uplifting, tender]
  sound: polished Irish harmony ballads with a stand-up key change
  kin: [Backstreet Boys, Take That, One Direction, Savage Garden, "*NSYNC", Air Supply, BBMak, Boyzone]
  tracks: |
    My Love | 2000 | Coast to Coast | 2 | romantic, nostalgic | longing, home
    You Raise Me Up | 2005 | Face to Face | 2 | uplifting, spiritual | faith
    Flying Without Wings | 1999 | Westlife | 2 | hopeful, tender | love
- name: One Direction
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [pop, teen pop, pop rock, boy band]
  moods: [happy, romantic, anthemic]
  sound: scruffy, guitar-driven boy-band choruses made for screaming along
  kin: [Harry Styles, 5 Seconds of Summer, Jonas Brothers, Little Mix, Shawn Mendes, Backstreet Boys, Take That, The Click Five, BBMak]
  tracks: |
    What Makes You Beautiful | 2011 | Up All Night | 4 | happy, sunny | love
    Story of My Life | 2013 | Midnight Memories | 3 | bittersweet, anthemic | love
    Night Changes | 2014 | Four | 2 | tender, nostalgic | growing up, love
    Best Song Ever | 2013 | Midnight Memories | 5 | happy, energetic | dancing
    Drag Me Down | 2015 | Made in the A.M. | 4 | confident, anthemic | love
    Steal My Girl | 2014 | FOUR | 3 | anthemic,happy | love
    Little Things | 2012 | Take Me Home | 1 | tender,romantic | love
    Fireproof | 2014 | Four | 3 | mellow, warm | love | deep
- name: Jonas Brothers
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, pop rock, teen pop, boy band]
  moods: [happy, energetic, romantic]
  sound: brotherly power pop matured into sleek falsetto grooves
  kin: [One Direction, 5 Seconds of Summer, Demi Lovato, Maroon 5, Shawn Mendes, Miley Cyrus, "*NSYNC", The Click Five, BBMak]
  tracks: |
    Sucker | 2019 | Happiness Begins | 4 | groovy, playful | love
    Burnin' Up | 2008 | A Little Bit Longer | 4 | energetic, danceable | desire
    Lovebug | 2008 | A Little Bit Longer | 3 | romantic, sunny | love
- name: Girls Aloud
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, dance-pop, electropop]
  moods: [energetic, playful, danceable]
  sound: madcap Xenomania singles that cram in five choruses apiece
  kin: [Sugababes, Spice Girls, Little Mix, Kylie Minogue, Annie, Sophie Ellis-Bextor, All Saints]
  tracks: |
    Sound of the Underground | 2002 | Sound of the Underground | 4 | energetic, danceable | music
    The Promise | 2008 | Out of Control | 4 | happy, lush | love
    Biology | 2005 | Chemistry | 4 | playful, quirky | desire
    Call the Shots | 2007 | Tangled Up | 3 | bittersweet, danceable | heartbreak
- name: Sugababes
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, dance-pop, r&b]
  moods: [confident, danceable, groovy]
  sound: sullen, soulful harmonies over sharp electro and R&B
  kin: [Girls Aloud, All Saints, Little Mix, Spice Girls, Sophie Ellis-Bextor, Katy B, Kylie Minogue]
  tracks: |
    Push the Button | 2005 | Taller in More Ways | 4 | playful, danceable | desire
    Overload | 2000 | One Touch | 3 | groovy, hypnotic | desire
    About You Now | 2007 | Change | 4 | bittersweet, anthemic | longing
- name: Little Mix
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [pop, dance-pop, teen pop]
  moods: [confident, energetic, uplifting]
  sound: four powerhouse voices trading kiss-offs and pep talks
  kin: [Fifth Harmony, Girls Aloud, Spice Girls, Zara Larsson, Sugababes, One Direction, Demi Lovato, Rose Gray, MNEK]
  tracks: |
    Shout Out to My Ex | 2016 | Glory Days | 4 | triumphant, anthemic | heartbreak, self-belief
    Black Magic | 2015 | Get Weird | 4 | happy, playful | love
    Wings | 2012 | DNA | 4 | confident, uplifting | self-belief
    Touch | 2016 | Glory Days | 4 | danceable, sensual | desire
- name: Fifth Harmony
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, dance-pop, r&b]
  moods: [confident, danceable, sensual]
  sound: brassy, strutting girl-group pop with trap snap
  kin: [Little Mix, Camila Cabello, Demi Lovato, Ariana Grande, Zara Larsson, Selena Gomez, The Pussycat Dolls]
  tracks: |
    Work from Home | 2016 | 7/27 | 3 | sensual, danceable | desire | with Ty Dolla $ign
    Worth It | 2015 | Reflection | 4 | confident, danceable | desire | with Kid Ink
    Sledgehammer | 2014 | Reflection | 4 | euphoric | love
- name: All Saints
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, r&b, dance-pop]
  moods: [smooth, dreamy, groovy]
  sound: low-key London harmonies over shimmering electronics and R&B
  kin: [Sugababes, Spice Girls, TLC, Girls Aloud, Natalie Imbruglia, Madonna, Dido]
  tracks: |
    Pure Shores | 2000 | Saints & Sinners | 3 | dreamy, sunny | sea | from The Beach
    Never Ever | 1997 | All Saints | 2 | sad, smooth | heartbreak
    Black Coffee | 2000 | Saints & Sinners | 3 | dreamy, romantic | love
- name: New Kids on the Block
  aliases: [NKOTB]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, teen pop, dance-pop, boy band]
  moods: [danceable, happy, romantic]
  sound: Boston street-corner chants and sugary falsetto slow jams
  kin: [Backstreet Boys, New Edition, "*NSYNC", Take That, Paula Abdul, Rick Astley, Jonas Brothers]
  tracks: |
    Step by Step | 1990 | Step by Step | 4 | happy, danceable | love
    You Got It (The Right Stuff) | 1988 | Hangin' Tough | 4 | groovy, playful | love
    I'll Be Loving You (Forever) | 1988 | Hangin' Tough | 2 | romantic, tender | love
- name: 5 Seconds of Summer
  aliases: [5SOS]
  country: AU
  language: en
  voice: male
  fame: 4
  genres: [pop, pop rock, pop punk]
  moods: [energetic, anthemic, passionate]
  sound: pop-punk gang vocals polished into brooding arena pop
  kin: [One Direction, All Time Low, Jonas Brothers, Shawn Mendes, Harry Styles, Conan Gray, Imagine Dragons, Meet Me @ The Altar, Pool Kids]
  tracks: |
    Youngblood | 2018 | Youngblood | 4 | passionate, anthemic | heartbreak
    She Looks So Perfect | 2014 | 5 Seconds of Summer | 5 | energetic, happy | love
    Teeth | 2019 | CALM | 4 | dark, energetic | desire
    Ghost of You | 2018 | Youngblood | 2 | sad, atmospheric | heartbreak
- name: Hilary Duff
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, teen pop, pop rock]
  moods: [happy, playful, uplifting]
  sound: sweet-voiced mall pop with crunchy guitars
  kin: [Miley Cyrus, Selena Gomez, Britney Spears, Demi Lovato, Jonas Brothers, Carly Rae Jepsen, Avril Lavigne]
  tracks: |
    Come Clean | 2003 | Metamorphosis | 3 | bittersweet, uplifting | rain, identity
    So Yesterday | 2003 | Metamorphosis | 3 | confident, sunny | heartbreak
    With Love | 2007 | Dignity | 4 | danceable | love
- name: Justin Timberlake
  country: US
  language: en
  voice: male
  fame: 5
  genres: [pop, r&b, dance-pop]
  moods: [groovy, smooth, sensual]
  sound: slick falsetto over Timbaland's beatboxing future funk
  kin: ["*NSYNC", Bruno Mars, Usher, Michael Jackson, Nelly Furtado, Justin Bieber, Maroon 5, Dwele, Mint Condition]
  tracks: |
    SexyBack | 2006 | FutureSex/LoveSounds | 4 | confident, danceable | desire | explicit; with Timbaland
    Mirrors | 2013 | The 20/20 Experience | 3 | romantic, epic | love
    Can't Stop the Feeling! | 2016 | Trolls | 4 | happy, danceable | dancing | from Trolls
    Cry Me a River | 2002 | Justified | 3 | dark, passionate | heartbreak, revenge
    Rock Your Body | 2002 | Justified | 4 | groovy, danceable | dancing
    My Love | 2006 | FutureSex/LoveSounds | 3 | romantic,danceable | love | with T.I.
    Señorita | 2002 | Justified | 3 | groovy,playful | desire
    Blue Ocean Floor | 2013 | The 20/20 Experience | 1 | ethereal, dreamy | love, sea | deep
- name: Justin Bieber
  country: CA
  language: en
  voice: male
  fame: 5
  genres: [pop, r&b, dance-pop, teen pop]
  moods: [romantic, smooth, danceable]
  sound: feathery R&B pleading over airy, tropical-tinted beats
  kin: [Shawn Mendes, Justin Timberlake, Charlie Puth, Ariana Grande, Selena Gomez, Ed Sheeran, Lauv, MNEK]
  tracks: |
    Sorry | 2015 | Purpose | 4 | danceable, sunny | heartbreak
    Love Yourself | 2015 | Purpose | 2 | sparse, mellow | heartbreak
    Baby | 2010 | My World 2.0 | 4 | happy, danceable | love | with Ludacris
    Peaches | 2021 | Justice | 3 | smooth, sunny | love | explicit; with Daniel Caesar; with Giveon
    Ghost | 2021 | Justice | 3 | bittersweet | grief
    Mistletoe | 2011 | Under the Mistletoe | 2 | warm, romantic | christmas
    What Do You Mean? | 2015 | Purpose | 3 | danceable,sunny | love
    Boyfriend | 2012 | Believe | 3 | smooth,confident | desire
    Mark My Words | 2015 | Purpose | 1 | sparse,tender | love | deep
    Santa Claus Is Coming to Town | 2011 | Under the Mistletoe | 4 | playful, groovy | christmas
    Drummer Boy | 2011 | Under the Mistletoe | 4 | energetic | christmas | with Busta Rhymes
- name: Miley Cyrus
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, pop rock, dance-pop]
  moods: [confident, passionate, rebellious]
  sound: a raspy Tennessee holler roaming from party pop to glam rock
  kin: [Demi Lovato, P!nk, Lady Gaga, Kesha, Selena Gomez, Katy Perry, Dua Lipa, Tove Styrke, Slayyyter]
  tracks: |
    Flowers | 2023 | Endless Summer Vacation | 3 | confident, groovy | self-belief, heartbreak
    Party in the U.S.A. | 2009 | The Time of Our Lives | 4 | happy, sunny | party, music
    Wrecking Ball | 2013 | Bangerz | 3 | passionate, sad | heartbreak
    The Climb | 2009 | Hannah Montana: The Movie | 3 | uplifting, hopeful | perseverance | from Hannah Montana
    Midnight Sky | 2020 | Plastic Hearts | 4 | confident, nocturnal | freedom
    Malibu | 2017 | Younger Now | 3 | sunny, warm | love, sea
    We Can't Stop | 2013 | Bangerz | 3 | rebellious,confident | party
    High | 2020 | Plastic Hearts | 2 | bittersweet, raw | heartbreak | deep
- name: Selena Gomez
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, dance-pop, electropop]
  moods: [sensual, danceable, reflective]
  sound: whispery, close-miked confessions over minimal dance beats
  kin: [Demi Lovato, Camila Cabello, Ariana Grande, Miley Cyrus, Tate McRae, Dua Lipa, Hilary Duff, Tove Styrke, Slayyyter]
  tracks: |
    Lose You to Love Me | 2019 | Rare | 2 | sad, hopeful | heartbreak, self-belief
    Hands to Myself | 2015 | Revival | 3 | sensual, playful | desire
    Bad Liar | 2017 | | 3 | groovy, quirky | desire
    Good for You | 2015 | Revival | 2 | sensual, nocturnal | desire | explicit; with A$AP Rocky
- name: Demi Lovato
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, pop rock, dance-pop]
  moods: [passionate, confident, anthemic]
  sound: full-force belting about survival and self-respect
  kin: [Miley Cyrus, Kelly Clarkson, Christina Aguilera, Selena Gomez, P!nk, Jonas Brothers, Little Mix, Meet Me @ The Altar, Pool Kids]
  tracks: |
    Heart Attack | 2013 | Demi | 4 | passionate, energetic | love
    Sorry Not Sorry | 2017 | Tell Me You Love Me | 4 | confident, triumphant | revenge | explicit
    Confident | 2015 | Confident | 4 | confident, anthemic | self-belief
    Skyscraper | 2011 | Unbroken | 2 | sad, hopeful | perseverance
- name: Olivia Rodrigo
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, pop rock, pop punk, teen pop]
  moods: [angry, sad, passionate]
  sound: diary-raw ballads and sarcastic pop-punk tantrums
  kin: [Taylor Swift, Conan Gray, Gracie Abrams, Chappell Roan, Paramore, Sabrina Carpenter, Lorde, Avril Lavigne, Meet Me @ The Altar, Pool Kids]
  tracks: |
    drivers license | 2021 | SOUR | 2 | sad, passionate | heartbreak, road | explicit
    good 4 u | 2021 | SOUR | 5 | angry, energetic | heartbreak | explicit
    vampire | 2023 | GUTS | 3 | angry, passionate | heartbreak | explicit
    deja vu | 2021 | SOUR | 3 | bittersweet, dreamy | heartbreak | explicit
    traitor | 2021 | SOUR | 2 | sad, tender | heartbreak
    bad idea right? | 2023 | GUTS | 4 | playful, rebellious | desire | explicit
    hope ur ok | 2021 | SOUR | 1 | tender, hopeful | friendship | deep
    pretty isn't pretty | 2023 | GUTS | 3 | bittersweet, dreamy | identity | deep; explicit
- name: Sabrina Carpenter
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, dance-pop, teen pop]
  moods: [playful, confident, sunny]
  sound: winking one-liners over frothy disco and country-tinged pop
  kin: [Ariana Grande, Chappell Roan, Olivia Rodrigo, Dua Lipa, Taylor Swift, Tate McRae, Carly Rae Jepsen, Tove Styrke, Slayyyter]
  tracks: |
    Espresso | 2024 | Short n' Sweet | 4 | sunny, groovy, confident | desire | explicit
    Please Please Please | 2024 | Short n' Sweet | 3 | playful, bittersweet | love | explicit
    Taste | 2024 | Short n' Sweet | 4 | playful, confident | revenge | explicit
    Feather | 2023 | emails i can't send fwd: | 4 | happy, danceable | freedom | explicit
    Nonsense | 2022 | emails i can't send | 3 | playful, funny | desire | explicit
    Thumbs | 2016 | EVOLution | 4 | playful,groovy
    because i liked a boy | 2022 | emails i can't send | 2 | bittersweet,passionate | heartbreak | explicit
    Lie to Girls | 2024 | Short n' Sweet | 2 | sad, reflective | heartbreak | deep; explicit
    A Nonsense Christmas | 2022 | fruitcake | 3 | playful, funny | christmas
- name: Conan Gray
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, teen pop, indie pop]
  moods: [bittersweet, passionate, sad]
  sound: theatrical bedroom ballads about never being the one chosen
  kin: [Olivia Rodrigo, Troye Sivan, Gracie Abrams, Lauv, Benson Boone, Lorde, Taylor Swift]
  tracks: |
    Heather | 2020 | Kid Krow | 2 | sad, tender | longing
    Maniac | 2019 | Kid Krow | 4 | energetic, playful | heartbreak
    Memories | 2022 | Superache | 3 | sad, passionate | heartbreak
- name: Gracie Abrams
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, singer-songwriter, indie pop]
  moods: [tender, melancholic, reflective]
  sound: hushed, trembling confessions that tumble into breathless bridges
  kin: [Taylor Swift, Olivia Rodrigo, Phoebe Bridgers, Conan Gray, Lorde, Tate McRae, Haley Heynderickx, Florist]
  beyond: [Lizzy McAlpine]
  tracks: |
    That's So True | 2024 | The Secret of Us (Deluxe) | 4 | bittersweet, playful | heartbreak | explicit
    I Love You, I'm Sorry | 2024 | The Secret of Us | 2 | bittersweet, tender | heartbreak
    I miss you, I'm sorry | 2020 | minor | 1 | sad, sparse | heartbreak | explicit
    Close To You | 2024 | The Secret of Us | 4 | euphoric, danceable | desire
- name: Tate McRae
  country: CA
  language: en
  voice: female
  fame: 4
  genres: [pop, dance-pop, electropop]
  moods: [confident, sensual, bittersweet]
  sound: slurred, smoky hooks over dancer-ready noughties beats
  kin: [Britney Spears, Sabrina Carpenter, Olivia Rodrigo, Nelly Furtado, Selena Gomez, Zara Larsson, Dua Lipa, Tove Styrke, Slayyyter]
  tracks: |
    greedy | 2023 | THINK LATER | 4 | confident, danceable | self-belief | explicit
    you broke me first | 2020 | | 2 | sad, atmospheric | heartbreak
    Sports car | 2025 | So Close To What | 4 | sensual, danceable | desire
- name: Shawn Mendes
  country: CA
  language: en
  voice: male
  fame: 4
  genres: [pop, pop rock, teen pop]
  moods: [romantic, passionate, warm]
  sound: earnest acoustic-guitar pop with a straining, boyish rasp
  kin: [Ed Sheeran, Charlie Puth, Justin Bieber, Camila Cabello, Benson Boone, One Direction, John Mayer, Prateek Kuhad]
  tracks: |
    Señorita | 2019 | | 3 | sensual, smooth | desire | with Camila Cabello
    Stitches | 2015 | Handwritten | 4 | passionate | heartbreak
    Treat You Better | 2016 | Illuminate | 4 | passionate | longing
    There's Nothing Holdin' Me Back | 2017 | Illuminate | 4 | energetic, happy | love
    In My Blood | 2018 | Shawn Mendes | 3 | anthemic, hopeful | mental health, perseverance
- name: Camila Cabello
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, latin pop, dance-pop]
  moods: [sensual, romantic, playful]
  sound: a scratchy, fluttering voice on Cuban-accented pop
  kin: [Fifth Harmony, Shawn Mendes, Selena Gomez, Ariana Grande, Jennifer Lopez, Shakira, Halsey]
  tracks: |
    Havana | 2017 | Camila | 3 | groovy, sensual | home, desire | with Young Thug
    Never Be the Same | 2017 | Camila | 3 | passionate, dreamy | love
    Bam Bam | 2022 | Familia | 4 | sunny, danceable | perseverance | with Ed Sheeran
- name: BBMak
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [pop, teen pop, boy band]
  moods: [romantic, warm]
  sound: three-part boy-band harmonies over strummed guitars
  kin: [Backstreet Boys, Westlife, "*NSYNC", Take That, Savage Garden, One Direction]
  tracks: |
    Back Here | 1999 | Sooner or Later | 3 | romantic,bittersweet | longing
    Still on Your Side | 2000 | Sooner or Later | 3 | uplifting,warm | love
    Out of My Heart | 2002 | Into Your Head | 3 | sunny,romantic | love
- name: The Click Five
  country: US
  language: en
  voice: male
  fame: 2
  genres: [pop, power pop, teen pop]
  moods: [happy, energetic]
  sound: matching suits and sugar-rush guitar choruses
  kin: [Jonas Brothers, One Direction, 5 Seconds of Summer, The All-American Rejects, Simple Plan]
  tracks: |
    Just the Girl | 2005 | Greetings from Imrie House | 4 | happy,energetic | longing
    Jenny | 2007 | Modern Minds and Pastimes | 4 | bittersweet,energetic | love
    Catch Your Wave | 2005 | Greetings from Imrie House | 4 | sunny,energetic | love
- name: Pentatonix
  aliases: [PTX]
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [pop, a cappella, christmas music]
  moods: [uplifting, warm]
  sound: five voices and a beatbox standing in for a whole band
  kin: [Michael Bublé, The Piano Guys, Lindsey Stirling, Josh Groban, Boyz II Men, Kelly Clarkson, Sara Bareilles]
  tracks: |
    Hallelujah | 2016 | A Pentatonix Christmas | 2 | spiritual, passionate | christmas
    Mary, Did You Know? | 2014 | That's Christmas to Me | 2 | spiritual, lush | christmas, faith
    Carol of the Bells | 2012 | PTXmas | 4 | tense, epic | christmas
    Little Drummer Boy | 2013 | PTXmas | 3 | uplifting | christmas
    That's Christmas to Me | 2014 | That's Christmas to Me | 2 | warm, tender | christmas, family
- name: Hanson
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, pop rock, teen pop, bubblegum]
  moods: [happy, sunny]
  sound: brotherly harmonies on soul-schooled guitar pop
  kin: [Jonas Brothers, The Jackson 5, BBMak, The Click Five, Savage Garden, Backstreet Boys, Spin Doctors, Jellyfish]
  tracks: |
    MMMBop | 1997 | Middle of Nowhere | 4 | happy, sunny | friendship
    Where's the Love | 1997 | Middle of Nowhere | 4 | happy, energetic | love
    Penny & Me | 2004 | Underneath | 3 | warm, nostalgic | road
- name: Jessica Simpson
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, teen pop, dance-pop]
  moods: [romantic, sunny]
  sound: church-trained belting on glossy millennial pop
  kin: [Mandy Moore, Britney Spears, Christina Aguilera, Hilary Duff, Ashlee Simpson, "98 Degrees", JoJo]
  tracks: |
    I Wanna Love You Forever | 1999 | Sweet Kisses | 2 | passionate, romantic | love
    With You | 2003 | In This Skin | 3 | warm, romantic | love
    Irresistible | 2001 | Irresistible | 4 | danceable, sensual | desire
- name: Mandy Moore
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, teen pop]
  moods: [tender, romantic]
  sound: sweet teen pop and wide-eyed film ballads
  kin: [Jessica Simpson, Hilary Duff, Britney Spears, Michelle Branch, Vanessa Carlton, JoJo, Natalie Imbruglia]
  tracks: |
    Candy | 1999 | So Real | 4 | playful, danceable | desire
    Only Hope | 2002 | A Walk to Remember | 1 | tender, spiritual | faith | from A Walk to Remember
    I Wanna Be with You | 2000 | I Wanna Be with You | 2 | romantic | love
- name: Ashlee Simpson
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, pop rock, teen pop]
  moods: [rebellious, energetic]
  sound: raspy diary-entry pop with mall-punk guitars
  kin: [Avril Lavigne, Hilary Duff, The Veronicas, Kelly Clarkson, Aly & AJ, Michelle Branch, P!nk]
  tracks: |
    Pieces of Me | 2004 | Autobiography | 3 | warm, romantic | love
    La La | 2004 | Autobiography | 4 | playful, energetic | desire
    Boyfriend | 2005 | I Am Me | 4 | confident, danceable
- name: JoJo
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, contemporary r&b, teen pop]
  moods: [confident, passionate]
  sound: precocious, run-filled kiss-offs
  kin: [Jordin Sparks, Demi Lovato, Christina Aguilera, Brandy, Kelly Clarkson, Ariana Grande, Tinashe]
  tracks: |
    Leave (Get Out) | 2004 | JoJo | 3 | confident, angry | heartbreak
    Too Little Too Late | 2006 | The High Road | 3 | bittersweet | heartbreak
    Baby It's You | 2004 | JoJo | 3 | groovy, romantic | love
- name: Aly & AJ
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, pop rock, teen pop]
  moods: [energetic, dreamy]
  sound: sister harmonies, from spiky teen pop to hazy synths
  kin: [The Veronicas, Hilary Duff, Miley Cyrus, Demi Lovato, Ashlee Simpson, HAIM, Jonas Brothers]
  tracks: |
    Potential Breakup Song | 2007 | Insomniatic | 4 | confident, danceable | heartbreak
    Like Whoa | 2007 | Insomniatic | 4 | energetic | love
    Take Me | 2017 | Ten Years | 3 | dreamy, danceable | desire
- name: The Veronicas
  country: AU
  language: en
  voice: female
  fame: 3
  genres: [pop, pop rock, electropop]
  moods: [energetic, passionate]
  sound: twin harmonies over racing strings and pop-punk crunch
  kin: [Aly & AJ, Avril Lavigne, Ashlee Simpson, t.A.T.u., Kelly Clarkson, Paramore, P!nk]
  tracks: |
    Untouched | 2007 | Hook Me Up | 5 | energetic, passionate | desire
    4ever | 2005 | The Secret Life Of... | 4 | energetic, anthemic | party
    You Ruin Me | 2014 | The Veronicas | 1 | sad | heartbreak
- name: "98 Degrees"
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, teen pop, boy band]
  moods: [romantic, smooth]
  sound: earnest four-part R&B ballads
  kin: [Backstreet Boys, "*NSYNC", Boyz II Men, Westlife, BBMak, Boyzone, Jessica Simpson]
  tracks: |
    Because of You | 1998 | 98 Degrees and Rising | 3 | romantic | love
    I Do (Cherish You) | 1998 | 98 Degrees and Rising | 2 | romantic, tender | wedding
    Give Me Just One Night (Una Noche) | 2000 | Revelation | 4 | danceable | desire
- name: Boyzone
  country: IE
  language: en
  voice: male
  fame: 3
  genres: [pop, teen pop, boy band]
  moods: [romantic, tender]
  sound: soft-focus ballads sung from bar stools
  kin: [Westlife, Take That, Backstreet Boys, "98 Degrees", BBMak, Robbie Williams, Savage Garden]
  tracks: |
    No Matter What | 1998 | Where We Belong | 2 | tender, hopeful | love
    Love Me for a Reason | 1994 | Said and Done | 2 | romantic | love
    Picture of You | 1997 | Where We Belong | 4 | happy
- name: S Club
  aliases: [S Club 7]
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [pop, teen pop, bubblegum]
  moods: [happy, uplifting]
  sound: relentlessly sunny school-disco singalongs
  kin: [Steps, Spice Girls, Girls Aloud, Aqua, Take That, All Saints, Sugababes]
  tracks: |
    Don't Stop Movin' | 2001 | Sunshine | 4 | danceable, happy | dancing
    Reach | 2000 | 7 | 4 | uplifting, happy | self-belief
    Never Had a Dream Come True | 2000 | 7 | 2 | tender, bittersweet | longing
- name: Steps
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [pop, dance-pop, europop]
  moods: [euphoric, danceable]
  sound: key-changing disco heartbreak with hand actions
  kin: [S Club, ABBA, Kylie Minogue, Bananarama, Spice Girls, Vengaboys, Girls Aloud]
  tracks: |
    Tragedy | 1998 | Steptacular | 4 | danceable, euphoric | heartbreak
    5, 6, 7, 8 | 1997 | Step One | 5 | playful, danceable | dancing
    One for Sorrow | 1998 | Step One | 4 | bittersweet, danceable | heartbreak
- name: The Pussycat Dolls
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, dance-pop, contemporary r&b, girl group]
  moods: [confident, sensual]
  sound: burlesque strut over club-ready R&B
  kin: [Fergie, Destiny's Child, Fifth Harmony, Girls Aloud, Ciara, Britney Spears, Sugababes]
  tracks: |
    Don't Cha | 2005 | PCD | 4 | confident, sensual | desire | with Busta Rhymes
    Buttons | 2005 | PCD | 4 | sensual, danceable | desire
    When I Grow Up | 2008 | Doll Domination | 4 | energetic, confident
- name: Jesse McCartney
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, teen pop]
  moods: [romantic, sunny]
  sound: clean-cut crush songs with an R&B lilt
  kin: [Jonas Brothers, Justin Bieber, Hilary Duff, "*NSYNC", JoJo, Shawn Mendes, Big Time Rush]
  tracks: |
    Beautiful Soul | 2004 | Beautiful Soul | 3 | romantic, sunny | love
    Leavin' | 2008 | Departure | 3 | smooth, confident | desire
    Just So You Know | 2006 | Right Where You Want Me | 3 | bittersweet | longing
- name: Big Time Rush
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, teen pop, boy band]
  moods: [happy, energetic]
  sound: whoa-oh choruses built for after-school television
  kin: [One Direction, Jonas Brothers, The Wanted, Jesse McCartney, "5 Seconds of Summer", Backstreet Boys, Justin Bieber]
  tracks: |
    Boyfriend | 2010 | BTR | 3 | playful, romantic | love
    Windows Down | 2012 | | 5 | energetic, sunny | summer
    Worldwide | 2010 | BTR | 2 | tender | longing
- name: The Wanted
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, dance-pop, boy band]
  moods: [euphoric, danceable]
  sound: laddish harmonies over Ibiza synths
  kin: [One Direction, Big Time Rush, Taio Cruz, Take That, Jason Derulo, Calvin Harris, Jonas Brothers]
  tracks: |
    Glad You Came | 2011 | Battleground | 4 | danceable, euphoric | party
    Chasing the Sun | 2012 | | 4 | euphoric | party
    All Time Low | 2010 | The Wanted | 3 | bittersweet | heartbreak
- name: McFly
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, pop rock, pop punk, boy band]
  moods: [happy, playful]
  sound: sixties surf harmonies on bouncy guitar pop
  kin: [Busted, "5 Seconds of Summer", Jonas Brothers, The Click Five, One Direction, All Time Low, Simple Plan]
  tracks: |
    All About You | 2005 | Wonderland | 3 | romantic, warm | love
    5 Colours in Her Hair | 2004 | Room on the 3rd Floor | 4 | playful, energetic
    Obviously | 2004 | Room on the 3rd Floor | 3 | sunny, bittersweet | longing
- name: Busted
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, pop punk, boy band]
  moods: [funny, energetic]
  sound: schoolboy daydreams set to jumping power chords
  kin: [McFly, "5 Seconds of Summer", Simple Plan, blink-182, Bowling For Soup, Jonas Brothers, Wheatus]
  tracks: |
    Year 3000 | 2002 | Busted | 4 | funny, energetic
    What I Go to School For | 2002 | Busted | 4 | playful | desire
    Crashed the Wedding | 2003 | A Present for Everyone | 4 | funny, energetic | wedding
- name: ZAYN
  aliases: [Zayn Malik]
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, contemporary r&b]
  moods: [sensual, nocturnal]
  sound: smoky falsetto over slow, glossy R&B
  kin: [Harry Styles, One Direction, The Weeknd, Justin Bieber, Niall Horan, Shawn Mendes, Khalid, MNEK]
  tracks: |
    PILLOWTALK | 2016 | Mind of Mine | 3 | sensual, passionate | desire | explicit
    Dusk Till Dawn | 2017 | | 3 | passionate, epic | love | with Sia
    I Don't Wanna Live Forever | 2016 | Fifty Shades Darker | 3 | sensual, nocturnal | longing | with Taylor Swift
- name: Niall Horan
  country: IE
  language: en
  voice: male
  fame: 4
  genres: [pop, pop rock, folk pop]
  moods: [warm, romantic]
  sound: easygoing soft rock and fingerpicked ballads
  kin: [Harry Styles, One Direction, Shawn Mendes, Ed Sheeran, Lewis Capaldi, ZAYN, John Mayer, Wrabel]
  tracks: |
    Slow Hands | 2017 | Flicker | 3 | groovy, sensual | desire
    This Town | 2016 | Flicker | 1 | tender, nostalgic | longing
    Heaven | 2023 | The Show | 3 | romantic, uplifting | love
