- name: Kanye West
  aliases: [Ye, Kanye]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, pop rap, alternative hip hop, chipmunk soul]
  moods: [confident, epic, passionate]
  sound: ego and confession over sped-up soul, choirs and scorched synths
  kin: [Kid Cudi, JAY-Z, Pusha T, Travis Scott, "Tyler, The Creator", Common, Chance the Rapper, Lupe Fiasco, Little Brother, redveil]
  tracks: |
    Stronger | 2007 | Graduation | 4 | energetic, confident | perseverance | explicit
    Runaway | 2010 | My Beautiful Dark Twisted Fantasy | 3 | melancholic, epic | heartbreak | explicit; with Pusha T
    POWER | 2010 | My Beautiful Dark Twisted Fantasy | 5 | triumphant, epic | self-belief | explicit
    Gold Digger | 2005 | Late Registration | 4 | playful, danceable | money | explicit; with Jamie Foxx
    Heartless | 2008 | 808s & Heartbreak | 3 | melancholic, lonely | heartbreak
    Jesus Walks | 2004 | The College Dropout | 4 | epic, spiritual | faith | explicit
    Black Skinhead | 2013 | Yeezus | 5 | aggressive, noisy | protest | explicit
    Ultralight Beam | 2016 | The Life of Pablo | 2 | spiritual, sparse | faith | explicit; with Chance the Rapper
    Street Lights | 2008 | 808s & Heartbreak | 2 | lonely, nocturnal | loneliness | deep
    Family Business | 2004 | The College Dropout | 2 | warm, nostalgic | family | explicit; deep
- name: Eminem
  aliases: [Slim Shady]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, hardcore hip hop, pop rap]
  moods: [angry, funny, tense]
  sound: virtuoso rhyme schemes spent on rage, shock comedy and confession
  kin: [Dr. Dre, 50 Cent, NF, Logic, Redman, 2Pac, Big L, J. Cole, Eyedea & Abilities, Brother Ali]
  tracks: |
    Lose Yourself | 2002 | 8 Mile | 4 | tense, anthemic | perseverance, self-belief | explicit; from 8 Mile
    Without Me | 2002 | The Eminem Show | 4 | funny, energetic | | explicit
    The Real Slim Shady | 2000 | The Marshall Mathers LP | 4 | funny, rebellious | identity | explicit
    Stan | 2000 | The Marshall Mathers LP | 2 | dark, sad | storytelling, mental health | explicit; with Dido
    Mockingbird | 2004 | Encore | 2 | tender, sad | family, children | explicit
    'Till I Collapse | 2002 | The Eminem Show | 5 | aggressive, anthemic | perseverance | explicit; with Nate Dogg
    Love the Way You Lie | 2010 | Recovery | 3 | passionate, angry | heartbreak | explicit; with Rihanna
    Rap God | 2013 | The Marshall Mathers LP 2 | 5 | confident, complex | music | explicit
    Rock Bottom | 1999 | The Slim Shady LP | 2 | dark, melancholic | money | explicit; deep
    Deja Vu | 2009 | Relapse | 2 | dark, reflective | addiction | explicit; deep
- name: Drake
  country: CA
  language: en
  voice: male
  fame: 5
  genres: [hip hop, pop rap, r&b, trap]
  moods: [nocturnal, confident, melancholic]
  sound: half-sung late-night grievances over muffled, underwater beats
  kin: [J. Cole, Future, Bryson Tiller, Lil Wayne, The Weeknd, 21 Savage, Kanye West, Jack Harlow, Kota the Friend, Larry June]
  tracks: |
    God's Plan | 2018 | Scorpion | 3 | confident, uplifting | faith | explicit
    One Dance | 2016 | Views | 3 | danceable, smooth | dancing | with Wizkid; with Kyla; genre dancehall
    Hotline Bling | 2015 | Views | 3 | smooth, bittersweet | longing
    Passionfruit | 2017 | More Life | 2 | mellow, bittersweet | longing
    Hold On, We're Going Home | 2013 | Nothing Was the Same | 3 | romantic, smooth | love | with Majid Jordan
    Marvins Room | 2011 | Take Care | 1 | lonely, nocturnal | heartbreak, drinking | explicit
    Nice for What | 2018 | Scorpion | 4 | danceable, uplifting | self-belief | explicit
    Started from the Bottom | 2013 | Nothing Was the Same | 3 | confident, sparse | perseverance | explicit
    Look What You've Done | 2011 | Take Care | 2 | tender, nostalgic | family | explicit; deep
- name: J. Cole
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, conscious hip hop, southern hip hop]
  moods: [reflective, warm, confident]
  sound: plain-spoken coming-of-age lessons over self-produced soul beats
  kin: [Kendrick Lamar, JID, Nas, Joey Bada$$, Drake, Big K.R.I.T., Logic, Saba, Blu & Exile, Mick Jenkins]
  tracks: |
    No Role Modelz | 2014 | 2014 Forest Hills Drive | 3 | confident, groovy | desire | explicit
    MIDDLE CHILD | 2019 | | 4 | triumphant, confident | identity | explicit
    Wet Dreamz | 2014 | 2014 Forest Hills Drive | 3 | nostalgic, playful | growing up, storytelling | explicit
    Love Yourz | 2014 | 2014 Forest Hills Drive | 2 | reflective, hopeful | self-belief, family | explicit
    Power Trip | 2013 | Born Sinner | 3 | nocturnal, smooth | longing | explicit; with Miguel
    Work Out | 2011 | Cole World: The Sideline Story | 3 | playful, danceable | desire | explicit
    4 Your Eyez Only | 2016 | 4 Your Eyez Only | 2 | sad, reflective | death, family | explicit; deep
    Too Deep for the Intro | 2010 | Friday Night Lights | 2 | mellow, reflective | growing up | explicit; deep
- name: Nicki Minaj
  country: TT
  language: en
  voice: female
  fame: 5
  genres: [hip hop, pop rap, pop]
  moods: [confident, playful, energetic]
  sound: cartoon voices and razor punchlines wrapped in candy-coloured hooks
  kin: [Cardi B, Megan Thee Stallion, Lil' Kim, Lil Wayne, Doja Cat, Missy Elliott, Doechii, Drake, Leikeli47, Tierra Whack]
  tracks: |
    Super Bass | 2010 | Pink Friday | 4 | happy, playful | desire | explicit
    Starships | 2012 | Pink Friday: Roman Reloaded | 5 | euphoric, danceable | party | explicit; genre dance-pop
    Anaconda | 2014 | The Pinkprint | 5 | playful, danceable | desire | explicit
    Moment 4 Life | 2010 | Pink Friday | 3 | triumphant, uplifting | self-belief | explicit; with Drake
    Chun-Li | 2018 | Queen | 4 | confident, aggressive | | explicit
    Pills N Potions | 2014 | The Pinkprint | 2 | bittersweet, tender | heartbreak | explicit
    Pound the Alarm | 2012 | Pink Friday: Roman Reloaded | 5 | danceable,energetic | party | explicit
    All Things Go | 2014 | The Pinkprint | 2 | reflective, sad | family, grief | explicit; deep
    Barbie World | 2023 | Barbie the Album | 4 | playful, confident | | from Barbie; with Ice Spice; explicit
- name: Cardi B
  country: US
  language: en
  voice: female
  fame: 4
  genres: [hip hop, trap, pop rap]
  moods: [confident, energetic, funny]
  sound: brash Bronx one-liners spat over stark, stomping beats
  kin: [Megan Thee Stallion, Nicki Minaj, GloRilla, Lil' Kim, Migos, Rico Nasty, Leikeli47]
  tracks: |
    Bodak Yellow | 2017 | Invasion of Privacy | 4 | confident, dark | money | explicit
    I Like It | 2018 | Invasion of Privacy | 4 | danceable, sunny | money | explicit; with Bad Bunny; with J Balvin
    WAP | 2020 | | 4 | confident, sensual | desire | explicit; with Megan Thee Stallion
    Up | 2021 | | 5 | energetic, confident | | explicit
    Be Careful | 2018 | Invasion of Privacy | 3 | bittersweet, smooth | heartbreak | explicit
- name: "Tyler, The Creator"
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, alternative hip hop, west coast hip hop, neo soul]
  moods: [quirky, lush, bittersweet]
  sound: gravel-voiced mischief and yearning over pastel chords and fuzzy synths
  kin: [Earl Sweatshirt, Frank Ocean, BROCKHAMPTON, Steve Lacy, A$AP Rocky, Childish Gambino, Kanye West, redveil]
  tracks: |
    See You Again | 2017 | Flower Boy | 3 | dreamy, romantic | longing | explicit; with Kali Uchis
    EARFQUAKE | 2019 | IGOR | 3 | bittersweet, lush | heartbreak | explicit
    Yonkers | 2011 | Goblin | 3 | dark, raw | mental health | explicit
    NEW MAGIC WAND | 2019 | IGOR | 5 | aggressive, noisy | desire | explicit
    WUSYANAME | 2021 | CALL ME IF YOU GET LOST | 2 | smooth, sunny | desire | explicit; with YoungBoy Never Broke Again; with Ty Dolla $ign
    Like Him | 2024 | CHROMAKOPIA | 2 | melancholic, lush | family, identity | explicit; with Lola Young
    911 / Mr. Lonely | 2017 | Flower Boy | 3 | groovy, lonely | loneliness | explicit; with Frank Ocean; with Steve Lacy
    Answer | 2013 | Wolf | 2 | sad, mellow | family | explicit; deep
    Garden Shed | 2017 | Flower Boy | 2 | dreamy, psychedelic | identity | explicit; deep; with Estelle
- name: Mac Miller
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, alternative hip hop, jazz rap, neo soul]
  moods: [mellow, bittersweet, reflective]
  sound: drowsy, big-hearted self-examination over warm funk and soft keys
  kin: [Anderson .Paak, "Tyler, The Creator", Chance the Rapper, Isaiah Rashad, Earl Sweatshirt, Kid Cudi, Loyle Carner, Kota the Friend]
  tracks: |
    Self Care | 2018 | Swimming | 3 | dreamy, reflective | mental health | explicit
    Good News | 2020 | Circles | 1 | bittersweet, tender | mental health
    Dang! | 2016 | The Divine Feminine | 4 | groovy, sunny | love | explicit; with Anderson .Paak
    The Spins | 2010 | K.I.D.S. | 4 | happy, euphoric | party, growing up | explicit
    2009 | 2018 | Swimming | 1 | reflective, hopeful | growing up | explicit
    Circles | 2020 | Circles | 1 | melancholic, calm | mental health
    What's the Use? | 2018 | Swimming | 3 | groovy, smooth | addiction | explicit
    Colors and Shapes | 2014 | Faces | 2 | psychedelic, dreamy | addiction | explicit; deep
- name: Kid Cudi
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, alternative hip hop, pop rap]
  moods: [lonely, psychedelic, hopeful]
  sound: hummed lonely-stoner anthems drifting through outer-space synths
  kin: [Kanye West, Travis Scott, Mac Miller, Childish Gambino, A$AP Rocky, Juice WRLD, Lupe Fiasco, redveil, Open Mike Eagle]
  tracks: |
    Pursuit of Happiness (Nightmare) | 2009 | Man on the Moon: The End of Day | 3 | bittersweet, anthemic | addiction, party | explicit; with MGMT; with Ratatat
    Day 'n' Nite | 2008 | Man on the Moon: The End of Day | 3 | lonely, hypnotic | loneliness, night
    Soundtrack 2 My Life | 2009 | Man on the Moon: The End of Day | 3 | melancholic, anthemic | mental health | explicit
    Mr. Rager | 2010 | Man on the Moon II: The Legend of Mr. Rager | 3 | psychedelic, melancholic | addiction | explicit
    Tequila Shots | 2020 | Man on the Moon III: The Chosen | 3 | atmospheric, reflective | mental health | explicit
    Erase Me | 2010 | Man on the Moon II: The Legend of Mr. Rager | 4 | anthemic,bittersweet | heartbreak | explicit; with Kanye West
    Man on the Moon | 2008 | A Kid Named Cudi | 2 | dreamy,reflective | identity | explicit
    Solo Dolo | 2009 | Man on the Moon: The End of Day | 2 | eerie,lonely | loneliness | deep; explicit
- name: Childish Gambino
  aliases: [Donald Glover]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, alternative hip hop, alternative r&b, funk]
  moods: [groovy, psychedelic, playful]
  sound: restless leaps from punchline rap to falsetto psychedelic funk
  kin: [Chance the Rapper, "Tyler, The Creator", Frank Ocean, Anderson .Paak, Kid Cudi, Funkadelic, Outkast, redveil, Open Mike Eagle]
  tracks: |
    Redbone | 2016 | "Awaken, My Love!" | 2 | sensual, groovy, psychedelic | love | explicit; from Get Out; genre psychedelic soul
    This Is America | 2018 | | 4 | tense, rebellious | protest | explicit
    3005 | 2013 | Because the Internet | 3 | bittersweet, anthemic | love, loneliness | explicit
    Feels Like Summer | 2018 | Summer Pack | 2 | mellow, sunny | summer, nature
    Bonfire | 2011 | Camp | 5 | aggressive, funny | | explicit
    Me and Your Mama | 2016 | "Awaken, My Love!" | 4 | psychedelic, passionate | desire | genre psychedelic soul
    Heartbeat | 2011 | Camp | 4 | angry,danceable | heartbreak | explicit
    Flight of the Navigator | 2013 | Because the Internet | 1 | dreamy,melancholic | death | deep; explicit
- name: Chance the Rapper
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, conscious hip hop, pop rap]
  moods: [uplifting, playful, warm]
  sound: yelping Chicago optimism with gospel choirs and bright horns
  kin: [Kanye West, Noname, Saba, Childish Gambino, Smino, Mac Miller, Jamila Woods, Kirk Franklin]
  tracks: |
    No Problem | 2016 | Coloring Book | 4 | triumphant, happy | freedom | explicit; with Lil Wayne; with 2 Chainz
    Cocoa Butter Kisses | 2013 | Acid Rap | 3 | nostalgic, warm | growing up, family | explicit; with Vic Mensa; with Twista
    Same Drugs | 2016 | Coloring Book | 1 | tender, bittersweet | growing up
    All Night | 2016 | Coloring Book | 4 | danceable, playful | party | explicit; with Knox Fortune
    Acid Rain | 2013 | Acid Rap | 2 | reflective, melancholic | grief | explicit; deep
- name: A$AP Rocky
  aliases: [ASAP Rocky]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, cloud rap, trap, east coast hip hop]
  moods: [confident, psychedelic, hypnotic]
  sound: Harlem fashion talk floating through slowed Houston haze
  kin: [Travis Scott, "Tyler, The Creator", ScHoolboy Q, Playboi Carti, Skepta, Main Attrakionz, Kid Cudi]
  tracks: |
    Praise the Lord (Da Shine) | 2018 | TESTING | 4 | confident, hypnotic | money | explicit; with Skepta
    Sundress | 2018 | | 3 | psychedelic, sunny | heartbreak | explicit
    L$D | 2015 | AT.LONG.LAST.A$AP | 2 | dreamy, psychedelic | desire | explicit
    Peso | 2011 | LIVE.LOVE.A$AP | 3 | dreamy, confident | money | explicit
    Goldie | 2012 | LONG.LIVE.A$AP | 4 | confident, groovy | money | explicit
    Everyday | 2015 | AT.LONG.LAST.A$AP | 3 | groovy,bittersweet | | explicit; with Rod Stewart; with Miguel; with Mark Ronson
    Fashion Killa | 2013 | LONG.LIVE.A$AP | 3 | dreamy,smooth | love | explicit
    Suddenly | 2013 | LONG.LIVE.A$AP | 2 | reflective,atmospheric | growing up | deep; explicit
- name: Doechii
  country: US
  language: en
  voice: female
  fame: 4
  genres: [hip hop, alternative hip hop, southern hip hop]
  moods: [playful, confident, energetic]
  sound: theatrical Florida motormouth flipping between boom bap and club beats
  kin: [Missy Elliott, Tierra Whack, Megan Thee Stallion, Nicki Minaj, Rico Nasty, Leikeli47, Kendrick Lamar]
  tracks: |
    DENIAL IS A RIVER | 2024 | Alligator Bites Never Heal | 3 | funny, groovy | storytelling, mental health | explicit
    Anxiety | 2025 | | 3 | tense, hypnotic | mental health
    NISSAN ALTIMA | 2024 | Alligator Bites Never Heal | 5 | energetic, confident | | explicit
    What It Is (Block Boy) | 2023 | | 4 | danceable, playful | desire | explicit; with Kodak Black
    Persuasive | 2022 | | 4 | danceable, smooth | party | explicit
- name: BROCKHAMPTON
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, alternative hip hop, pop rap]
  moods: [energetic, quirky, bittersweet]
  sound: a misfit boy band veering from mosh chants to pitched-up heartache
  kin: ["Tyler, The Creator", Injury Reserve, Aminé, JPEGMAFIA, Frank Ocean, Childish Gambino, Dijon]
  tracks: |
    SUGAR | 2019 | GINGER | 2 | tender, bittersweet | longing | explicit
    BLEACH | 2017 | SATURATION III | 2 | melancholic, dreamy | mental health | explicit
    BOOGIE | 2017 | SATURATION III | 5 | energetic, noisy | party | explicit
    GOLD | 2017 | SATURATION | 3 | groovy, confident | | explicit
- name: Logic
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, pop rap, conscious hip hop]
  moods: [energetic, hopeful, reflective]
  sound: speed-cubing flows and earnest pep talks over polished boom bap
  kin: [J. Cole, Eminem, NF, Kendrick Lamar, Mac Miller, Joey Bada$$, Childish Gambino, Blu & Exile, Mick Jenkins]
  tracks: |
    1-800-273-8255 | 2017 | Everybody | 2 | sad, hopeful | mental health | explicit; with Alessia Cara; with Khalid
    Homicide | 2019 | Confessions of a Dangerous Mind | 5 | aggressive, energetic | music | explicit; with Eminem
    Under Pressure | 2014 | Under Pressure | 3 | reflective, tense | family | explicit
    Fade Away | 2015 | The Incredible True Story | 4 | energetic, uplifting | death | explicit
- name: Wiz Khalifa
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, pop rap, trap]
  moods: [mellow, sunny, confident]
  sound: giggling stoner singalongs over breezy, gleaming synths
  kin: [Curren$y, Snoop Dogg, Mac Miller, Kid Cudi, Larry June, Post Malone, Devin The Dude]
  tracks: |
    See You Again | 2015 | | 2 | bittersweet, anthemic | grief, friendship | with Charlie Puth; from Furious 7
    Black and Yellow | 2010 | Rolling Papers | 4 | anthemic, confident | city | explicit
    Young, Wild & Free | 2011 | Mac & Devin Go to High School | 3 | happy, sunny | party, freedom | explicit; with Snoop Dogg; with Bruno Mars
    Mezmorized | 2010 | Kush & Orange Juice | 2 | mellow, smooth | | explicit
- name: Macklemore & Ryan Lewis
  aliases: [Macklemore]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, pop rap, conscious hip hop]
  moods: [uplifting, playful, anthemic]
  sound: goofy, earnest storytelling over marching-band horns and piano
  kin: [Logic, Chance the Rapper, Atmosphere, NF, Mac Miller, Lupe Fiasco, Wiz Khalifa, Shad, Brother Ali]
  tracks: |
    Can't Hold Us | 2011 | The Heist | 5 | triumphant, energetic | party, self-belief | with Ray Dalton
    Thrift Shop | 2012 | The Heist | 4 | funny, danceable | money | explicit; with Wanz
    Same Love | 2012 | The Heist | 2 | hopeful, tender | love, protest | explicit; with Mary Lambert
    Downtown | 2015 | This Unruly Mess I've Made | 4 | funny, anthemic | road | explicit
- name: Aminé
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, pop rap, alternative hip hop]
  moods: [playful, sunny, groovy]
  sound: cheeky Portland flirtation over bright, springy beats
  kin: [Smino, BROCKHAMPTON, Chance the Rapper, "Tyler, The Creator", Anderson .Paak, Saba, Jack Harlow]
  tracks: |
    Caroline | 2016 | Good for You | 4 | playful, sunny | desire | explicit
    Spice Girl | 2017 | Good for You | 3 | playful, happy | desire | explicit
    REEL IT IN | 2018 | ONEPOINTFIVE | 4 | confident, danceable | party | explicit
- name: Smino
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, alternative hip hop, neo soul]
  moods: [groovy, playful, smooth]
  sound: rubbery St. Louis puns sung and rapped over bubbling funk
  kin: [Saba, Noname, Ravyn Lenae, JID, EARTHGANG, Isaiah Rashad, Aminé]
  tracks: |
    Wild Irish Roses | 2017 | blkswn | 2 | smooth, mellow | desire | explicit
    Anita | 2017 | blkswn | 3 | playful, groovy | love | explicit
    90 Proof | 2022 | Luv 4 Rent | 3 | warm, groovy | love | explicit; with J. Cole
- name: Baby Keem
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, trap, west coast hip hop]
  moods: [energetic, quirky, confident]
  sound: squeaky non sequiturs over stop-start, beat-switching trap
  kin: [Kendrick Lamar, Travis Scott, Don Toliver, Playboi Carti, JID, "Tyler, The Creator", Kid Cudi]
  tracks: |
    family ties | 2021 | The Melodic Blue | 5 | triumphant, aggressive | | explicit; with Kendrick Lamar
    ORANGE SODA | 2019 | DIE FOR MY BITCH | 3 | playful, confident | desire | explicit
    16 | 2021 | The Melodic Blue | 3 | bittersweet, smooth | heartbreak | explicit
- name: Tierra Whack
  country: US
  language: en
  voice: female
  fame: 2
  genres: [hip hop, alternative hip hop, alternative r&b]
  moods: [quirky, playful, bittersweet]
  sound: one-minute surrealist miniatures in a dozen funny voices
  kin: [Missy Elliott, Doechii, Leikeli47, Rico Nasty, Noname, Smino, "Tyler, The Creator"]
  tracks: |
    Hungry Hippo | 2018 | Whack World | 3 | playful, quirky | desire | explicit
    Only Child | 2019 | | 2 | bittersweet, quirky | heartbreak | explicit
    Unemployed | 2019 | | 4 | confident, energetic | work | explicit
- name: Rico Nasty
  country: US
  language: en
  voice: female
  fame: 3
  genres: [hip hop, trap, hardcore hip hop, trap metal]
  moods: [aggressive, rebellious, energetic]
  sound: raspy punk tantrums over distorted guitars and sugar-rush trap
  kin: [Denzel Curry, Doechii, Megan Thee Stallion, Tierra Whack, JPEGMAFIA, Leikeli47, Flohio]
  tracks: |
    Smack a Bitch | 2018 | | 5 | aggressive, angry | | explicit
    OHFR? | 2020 | Nightmare Vacation | 5 | aggressive, confident | | explicit
    Rage | 2018 | Nasty | 5 | angry, heavy | | explicit
- name: Jack Harlow
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, pop rap, trap]
  moods: [confident, playful, smooth]
  sound: smirking Louisville flirtation over tidy, sample-led bounce
  kin: [Drake, Aminé, Mac Miller, Post Malone, Logic, Bryson Tiller, Central Cee, Kota the Friend, Larry June]
  tracks: |
    Lovin On Me | 2023 | | 4 | playful, danceable | desire | explicit
    First Class | 2022 | Come Home the Kids Miss You | 3 | smooth, confident | money | explicit
    WHATS POPPIN | 2020 | Sweet Action | 4 | confident, playful | | explicit
- name: NF
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, pop rap, conscious hip hop, christian hip hop]
  moods: [tense, cinematic, passionate]
  sound: profanity-free therapy sessions over film-trailer strings and choirs
  kin: [Eminem, Logic, Macklemore & Ryan Lewis, Juice WRLD, J. Cole, Atmosphere, Eyedea & Abilities, Brother Ali, Lecrae]
  tracks: |
    Let You Down | 2017 | Perception | 3 | sad, passionate | family
    The Search | 2019 | The Search | 4 | tense, epic | mental health
    HOPE | 2023 | HOPE | 4 | epic, hopeful | mental health, perseverance
    How Could You Leave Us | 2016 | Therapy Session | 2 | sad, raw | grief, addiction
- name: redveil
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, alternative hip hop, jazz rap]
  moods: [hopeful, warm, reflective]
  sound: teenage growing pains over self-produced, sunburst soul chops
  kin: [MAVI, Earl Sweatshirt, "Tyler, The Creator", MIKE, Saba, Navy Blue, McKinley Dixon]
  tracks: |
    Weight | 2020 | Niagara | 3 | warm, reflective | perseverance | explicit
    pg baby | 2022 | learn 2 swim | 3 | triumphant, warm | home, growing up | explicit
    diving board | 2022 | learn 2 swim | 3 | hopeful, lush | growing up | explicit
- name: Leikeli47
  country: US
  language: en
  voice: female
  fame: 2
  genres: [hip hop, alternative hip hop, east coast hip hop]
  moods: [confident, danceable, playful]
  sound: masked beauty-shop swagger over ballroom claps and bare bass
  kin: [Missy Elliott, Tierra Whack, Doechii, Rico Nasty, Flohio, Sampa the Great, Cardi B]
  tracks: |
    Money | 2017 | Wash & Set | 4 | confident, danceable | money, work | explicit
    Girl Blunt | 2018 | Acrylic | 3 | confident, groovy | party | explicit
    Attitude | 2017 | Wash & Set | 4 | danceable, confident | self-belief | explicit
- name: Juice WRLD
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, emo rap, trap, melodic rap]
  moods: [sad, melancholic, passionate]
  sound: freestyled pop-punk heartbreak over twinkling guitar trap
  kin: [XXXTENTACION, Lil Peep, Lil Uzi Vert, Post Malone, Polo G, Kid Cudi, Wicca Phase Springs Eternal, LUCKI, Trippie Redd]
  tracks: |
    Lucid Dreams | 2017 | Goodbye & Good Riddance | 3 | sad, dreamy | heartbreak | explicit
    All Girls Are the Same | 2017 | Goodbye & Good Riddance | 3 | melancholic, mellow | heartbreak, drinking | explicit
    Robbery | 2019 | Death Race for Love | 3 | passionate, sad | heartbreak | explicit
    Wishing Well | 2020 | Legends Never Die | 3 | sad, anthemic | addiction, mental health | explicit
    Armed and Dangerous | 2018 | | 4 | energetic, confident | money | explicit
    Lean Wit Me | 2018 | Goodbye & Good Riddance | 3 | dark,melancholic | addiction | explicit
    Righteous | 2020 | Legends Never Die | 2 | sad,dreamy | mental health | explicit
    Candles | 2018 | Goodbye & Good Riddance | 2 | melancholic,nocturnal | heartbreak | deep; explicit
- name: XXXTENTACION
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, emo rap, trap, trap metal]
  moods: [sad, raw, dark]
  sound: two-minute fragments lurching from whispered despair to blown-out screams
  kin: [Juice WRLD, Lil Peep, "$uicideboy$", Denzel Curry, Lil Uzi Vert, BONES, Wicca Phase Springs Eternal, LUCKI]
  beyond: [Ski Mask the Slump God]
  tracks: |
    SAD! | 2018 | ? | 3 | sad, melancholic | heartbreak | explicit
    Jocelyn Flores | 2017 | 17 | 1 | sad, sparse | grief, mental health | explicit
    Moonlight | 2018 | ? | 3 | dreamy, nocturnal | night | explicit
    Look at Me! | 2015 | | 5 | aggressive, noisy | | explicit
    changes | 2018 | ? | 1 | sad, sparse | heartbreak
- name: Lil Peep
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, emo rap, cloud rap]
  moods: [sad, lonely, dreamy]
  sound: numb, double-tracked laments over sampled emo guitars and 808s
  kin: [Wicca Phase Springs Eternal, Juice WRLD, XXXTENTACION, BONES, "$uicideboy$", Yung Lean]
  beyond: [Lil Tracy]
  tracks: |
    Star Shopping | 2015 | | 2 | melancholic, nocturnal | love | explicit
    Save That Shit | 2017 | Come Over When You're Sober, Pt. 1 | 3 | melancholic, dreamy | longing | explicit
    Awful Things | 2017 | Come Over When You're Sober, Pt. 1 | 3 | anthemic, sad | heartbreak | explicit; with Lil Tracy
    Life Is Beautiful | 2018 | Come Over When You're Sober, Pt. 2 | 2 | sad, dark | death | explicit
    Beamer Boy | 2016 | California Girls | 3 | hypnotic, melancholic | money | explicit
- name: Lil Uzi Vert
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, trap, emo rap, pop rap]
  moods: [energetic, playful, bittersweet]
  sound: hyperactive mall-punk melodies over glittering video-game trap
  kin: [Playboi Carti, Juice WRLD, Young Thug, Yeat, Future, Ken Carson, Chief Keef, LUCKI, Young Nudy]
  tracks: |
    XO Tour Llif3 | 2017 | Luv Is Rage 2 | 3 | melancholic, anthemic | heartbreak, mental health | explicit
    20 Min | 2017 | Luv Is Rage 2 | 3 | dreamy, bittersweet | desire | explicit
    Just Wanna Rock | 2022 | Pink Tape | 5 | danceable, energetic | dancing | genre jersey club
    Money Longer | 2016 | Lil Uzi Vert vs. the World | 4 | energetic, confident | money | explicit
    The Way Life Goes | 2017 | Luv Is Rage 2 | 3 | bittersweet, dreamy | heartbreak | explicit; with Oh Wonder
- name: Playboi Carti
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, trap, rage rap, cloud rap]
  moods: [hypnotic, energetic, noisy]
  sound: baby-voiced chirps and vampire shrieks over looping, overdriven synths
  kin: [Ken Carson, Lil Uzi Vert, Yeat, Young Nudy, Chief Keef, Travis Scott, Young Thug]
  tracks: |
    Magnolia | 2017 | Playboi Carti | 4 | hypnotic, playful | money | explicit
    Sky | 2020 | Whole Lotta Red | 4 | hypnotic, energetic | party | explicit
    Shoota | 2018 | Die Lit | 4 | euphoric, energetic | money | explicit; with Lil Uzi Vert
    Stop Breathing | 2020 | Whole Lotta Red | 5 | aggressive, noisy | crime | explicit
    Location | 2017 | Playboi Carti | 2 | dreamy, ethereal | money | explicit
    wokeuplikethis* | 2017 | Playboi Carti | 4 | hypnotic,confident | | explicit; with Lil Uzi Vert
    Long Time (Intro) | 2018 | Die Lit | 3 | dreamy,triumphant | | explicit
    Kelly K | 2017 | Playboi Carti | 3 | dreamy,hypnotic | | deep; explicit
- name: Yung Lean
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [hip hop, cloud rap, emo rap]
  moods: [dreamy, melancholic, atmospheric]
  sound: flat-voiced internet sadness adrift in frosted Stockholm synths
  kin: [Bladee, Ecco2k, BONES, Lil B, Lil Peep, Main Attrakionz]
  beyond: [Thaiboy Digital]
  tracks: |
    Ginseng Strip 2002 | 2013 | Lavender | 2 | dreamy, hypnotic | | explicit
    Kyoto | 2013 | | 3 | atmospheric, confident | money | explicit
    Agony | 2017 | Stranger | 1 | sad, sparse | mental health, loneliness
    Red Bottom Sky | 2017 | Stranger | 2 | dreamy, bittersweet | | explicit
- name: Bladee
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [hip hop, cloud rap, hyperpop]
  moods: [ethereal, dreamy, melancholic]
  sound: frail Auto-Tuned mantras over glassy, trance-lit beats
  kin: [Ecco2k, Yung Lean, Wicca Phase Springs Eternal, Lil B, Yeat, LUCKI]
  beyond: [Thaiboy Digital]
  tracks: |
    Be Nice 2 Me | 2018 | Icedancer | 4 | bittersweet, energetic | | explicit
    Hotel Breakfast | 2021 | The Fool | 3 | playful, dreamy | | explicit
    Obedient | 2018 | Red Light | 3 | ethereal, melancholic | | explicit; with Ecco2k
- name: Ecco2k
  country: SE
  language: en
  voice: male
  fame: 2
  genres: [cloud rap, art pop, alternative r&b]
  moods: [ethereal, dreamy, bittersweet]
  sound: an androgynous falsetto threaded through splintering, crystalline pop
  kin: [Bladee, Yung Lean, Wicca Phase Springs Eternal, Blood Orange, Kelela, Lil Peep]
  beyond: [Yves Tumor]
  tracks: |
    Peroxide | 2019 | E | 3 | ethereal, bittersweet | identity | explicit
    AAA Powerline | 2018 | E | 2 | hypnotic, ethereal | | explicit
    Calcium | 2019 | E | 3 | dreamy, melancholic | addiction | explicit
- name: "$uicideboy$"
  aliases: [Suicideboys]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, trap, horrorcore, emo rap, phonk]
  moods: [dark, aggressive, melancholic]
  sound: two New Orleans cousins' nihilist triplets over murky Memphis samples
  kin: [BONES, Three 6 Mafia, Lil Peep, XXXTENTACION, Lil Ugly Mane, Denzel Curry, Tommy Wright III]
  tracks: |
    ...And to Those I Love, Thanks for Sticking Around | 2020 | Stop Staring at the Shadows | 3 | sad, bittersweet | mental health | explicit
    Paris | 2015 | | 4 | dark, aggressive | death | explicit
    Kill Yourself (Part III) | 2015 | | 2 | sad, dark | mental health, death | explicit
    Antarctica | 2016 | Dark Side of the Clouds | 3 | dark, hypnotic | addiction | explicit
- name: BONES
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, cloud rap, emo rap, trap, phonk]
  moods: [dark, eerie, atmospheric]
  sound: graveyard murmurs over foggy, VHS-degraded beats
  kin: ["$uicideboy$", Lil Peep, Yung Lean, Lil Ugly Mane, Wicca Phase Springs Eternal, Three 6 Mafia]
  beyond: [Xavier Wulf]
  tracks: |
    HDMI | 2014 | Rotten | 3 | dark, hypnotic | | explicit
    Dirt | 2013 | | 3 | eerie, dark | | explicit
    CtrlAltDelete | 2017 | | 2 | atmospheric, melancholic | | explicit
- name: Lil B
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, cloud rap, west coast hip hop]
  moods: [dreamy, quirky, hopeful]
  sound: unfiltered based freestyles wandering through angelic sample clouds
  kin: [Main Attrakionz, Yung Lean, Bladee, A$AP Rocky, Mac Dre, Chief Keef, Clams Casino]
  tracks: |
    I'm God | 2009 | 6 Kiss | 2 | ethereal, dreamy | self-belief | explicit
    Wonton Soup | 2010 | | 4 | funny, confident | | explicit
    I Love You | 2013 | | 2 | tender, hopeful | love
- name: Main Attrakionz
  country: US
  language: en
  voice: male
  fame: 1
  genres: [hip hop, cloud rap, west coast hip hop]
  moods: [dreamy, hopeful, ethereal]
  sound: North Oakland best friends rambling over heavenly lo-fi loops
  kin: [Lil B, A$AP Rocky, Yung Lean, BONES, LUCKI, Lil Ugly Mane, Clams Casino]
  tracks: |
    Perfect Skies | 2011 | 808s & Dark Grapes II | 2 | dreamy, hopeful | perseverance | explicit
    Chuch | 2011 | 808s & Dark Grapes II | 3 | ethereal, euphoric | | explicit
- name: Yeat
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, trap, rage rap]
  moods: [energetic, hypnotic, dark]
  sound: alien slang and tolling bells over buzzing synth walls
  kin: [Ken Carson, Playboi Carti, Lil Uzi Vert, Young Thug, Future, Don Toliver, LUCKI]
  tracks: |
    Money so big | 2021 | Up 2 Më | 4 | hypnotic, energetic | money | explicit
    Out thë way | 2022 | Lyfë | 4 | danceable, hypnotic | money | explicit
    Breathe | 2024 | 2093 | 5 | energetic, dark | | explicit
- name: Ken Carson
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, trap, rage rap]
  moods: [aggressive, noisy, energetic]
  sound: deadpan flexing buried in clipped bass and arcade synths
  kin: [Playboi Carti, Yeat, Lil Uzi Vert, Chief Keef, LUCKI, Young Thug]
  beyond: [Destroy Lonely]
  tracks: |
    Yale | 2020 | Teen X | 4 | hypnotic, playful | money | explicit
    overseas | 2024 | A Great Chaos | 4 | energetic, confident | travel, money | explicit
    Fighting My Demons | 2023 | A Great Chaos | 5 | dark, noisy | | explicit
- name: LUCKI
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, cloud rap, trap]
  moods: [hypnotic, melancholic, nocturnal]
  sound: barely awake confessions of dependence over smeared loops
  kin: [Future, Chief Keef, Young Nudy, Playboi Carti, Earl Sweatshirt, Yeat, Bladee]
  tracks: |
    More Than Ever | 2019 | Freewave 3 | 2 | dreamy, melancholic | addiction | explicit
    4 The Betta | 2019 | Days B4 III | 3 | hypnotic, nocturnal | addiction | explicit
    Peach Dream | 2019 | Freewave 3 | 2 | melancholic, dreamy | addiction | explicit
- name: Wicca Phase Springs Eternal
  country: US
  language: en
  voice: male
  fame: 2
  genres: [emo rap, cloud rap, emo]
  moods: [melancholic, nocturnal, lonely]
  sound: droning occult love songs over acoustic guitar and trap drums
  kin: [Lil Peep, BONES, Bladee, Yung Lean, Ecco2k, Lil Ugly Mane, Tigers Jaw]
  tracks: |
    Absolute in Doubt | 2017 | | 2 | sad, dreamy | heartbreak | explicit; with Lil Peep
    Just One Thing | 2019 | Suffer On | 2 | melancholic, lonely | longing
    Suffer On | 2019 | Suffer On | 2 | sad, sparse | mental health
- name: Lil Ugly Mane
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, experimental hip hop, memphis rap, cloud rap]
  moods: [dark, psychedelic, raw]
  sound: pitched-down Memphis pastiche dissolving into noise and depression
  kin: [Tommy Wright III, Three 6 Mafia, BONES, Denzel Curry, JPEGMAFIA, billy woods, "$uicideboy$"]
  tracks: |
    Throw Dem Gunz | 2012 | Mista Thug Isolation | 3 | hypnotic, dark | crime | explicit
    Bitch I'm Lugubrious | 2012 | Mista Thug Isolation | 3 | dark, psychedelic | | explicit
    Headboard | 2021 | Volcanic Bird Enemy and the Voiced Concern | 3 | dreamy, melancholic | mental health | genre shoegaze
- name: Post Malone
  country: US
  language: en
  voice: male
  fame: 5
  genres: [pop rap, hip hop, pop, trap, melodic rap]
  moods: [melancholic, mellow, anthemic]
  sound: quavering, beer-soaked hooks blurring trap, soft rock and country
  kin: [Juice WRLD, Rae Sremmurd, The Weeknd, Khalid, Don Toliver, Drake, Kid Cudi, Wicca Phase Springs Eternal, LUCKI]
  tracks: |
    Sunflower | 2018 | Hollywood's Bleeding | 3 | sunny, dreamy | love | with Swae Lee; from Spider-Man: Into the Spider-Verse
    Circles | 2019 | Hollywood's Bleeding | 3 | bittersweet, mellow | heartbreak | genre pop rock
    rockstar | 2017 | beerbongs & bentleys | 3 | dark, hypnotic | party | explicit; with 21 Savage
    Congratulations | 2016 | Stoney | 3 | triumphant, anthemic | perseverance | explicit; with Quavo
    I Had Some Help | 2024 | F-1 Trillion | 4 | energetic, playful | heartbreak, drinking | explicit; with Morgan Wallen; genre country pop
    White Iverson | 2015 | Stoney | 2 | dreamy, mellow | money | explicit
    I Fall Apart | 2016 | Stoney | 2 | sad, passionate | heartbreak | explicit
    Feeling Whitney | 2016 | Stoney | 1 | lonely, sparse | addiction | explicit; deep; genre folk
- name: Don Toliver
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, trap, alternative r&b, melodic rap]
  moods: [psychedelic, nocturnal, smooth]
  sound: a nasal, wobbling croon cruising through neon Houston haze
  kin: [Travis Scott, Gunna, Metro Boomin, The Weeknd, Future, Baby Keem, Brent Faiyaz, LUCKI, Young Nudy]
  tracks: |
    No Idea | 2019 | Heaven or Hell | 3 | hypnotic, nocturnal | desire | explicit
    After Party | 2020 | Heaven or Hell | 4 | euphoric, psychedelic | party | explicit
    BANDIT | 2024 | HARDSTONE PSYCHO | 4 | energetic, psychedelic | | explicit
    Cardigan | 2020 | Heaven or Hell | 3 | dreamy, nocturnal | | explicit
- name: Doja Cat
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop rap, pop, r&b, hip hop]
  moods: [playful, confident, sensual]
  sound: cooed candy hooks snapping into elastic, meme-literate verses
  kin: [Nicki Minaj, Megan Thee Stallion, SZA, Doechii, Cardi B, Lizzo, Tinashe, Lil Nas X, Leikeli47, Tierra Whack]
  tracks: |
    Say So | 2019 | Hot Pink | 4 | danceable, sunny | desire | explicit
    Paint the Town Red | 2023 | Scarlet | 3 | confident, groovy | self-belief | explicit
    Kiss Me More | 2021 | Planet Her | 3 | playful, groovy | desire | explicit; with SZA
    Woman | 2021 | Planet Her | 4 | danceable, sensual | identity | explicit
    Streets | 2019 | Hot Pink | 2 | sensual, nocturnal | longing | explicit
    Boss Bitch | 2020 | Birds of Prey: The Album | 5 | confident, energetic | self-belief | explicit; from Birds of Prey
    Need to Know | 2021 | Planet Her | 3 | sensual,nocturnal | desire | explicit
    Love to Dream | 2021 | Planet Her | 2 | dreamy, bittersweet | longing | explicit; deep
- name: Lil Nas X
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop rap, hip hop, pop]
  moods: [playful, confident, anthemic]
  sound: deep-voiced queer provocation in two-minute, genre-hopping earworms
  kin: [Doja Cat, Jack Harlow, Post Malone, Lizzo, Nicki Minaj, Megan Thee Stallion, Juice WRLD, Tierra Whack]
  tracks: |
    Old Town Road | 2018 | 7 | 3 | playful, confident | road | genre country rap
    INDUSTRY BABY | 2021 | MONTERO | 4 | triumphant, confident | self-belief | explicit; with Jack Harlow
    MONTERO (Call Me by Your Name) | 2021 | MONTERO | 4 | sensual, danceable | desire | explicit
    THATS WHAT I WANT | 2021 | MONTERO | 4 | energetic, passionate | longing | explicit
- name: Big Sean
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, pop rap, midwest hip hop]
  moods: [confident, playful]
  sound: tumbling punchlines and Detroit hustle talk
  kin: [Drake, Kanye West, J. Cole, 2 Chainz, Wiz Khalifa, Kota the Friend]
  tracks: |
    I Don't Fuck with You | 2014 | Dark Sky Paradise | 4 | angry,confident | heartbreak | explicit; with E-40
    Bounce Back | 2016 | I Decided. | 4 | confident,dark | perseverance | explicit
    Blessings | 2015 | Dark Sky Paradise | 3 | dark,confident | work | explicit; with Drake
- name: 2 Chainz
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, trap, southern hip hop]
  moods: [confident, funny]
  sound: absurd luxury one-liners over booming trap
  kin: [Lil Wayne, Gucci Mane, Migos, Rick Ross, Big Sean, Young Nudy]
  tracks: |
    I'm Different | 2012 | Based on a T.R.U. Story | 3 | confident,playful | | explicit
    No Lie | 2012 | Based on a T.R.U. Story | 4 | confident,dark | | explicit; with Drake
    It's a Vibe | 2017 | Pretty Girls Like Trap Music | 2 | smooth,mellow | | explicit; with Ty Dolla $ign; with Trey Songz; with Jhené Aiko
- name: Kodak Black
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, trap, southern hip hop]
  moods: [dark, confident]
  sound: a slurred Florida drawl, half boast and half confession
  kin: [21 Savage, Lil Baby, Gucci Mane, XXXTENTACION, Roddy Ricch, Young Nudy]
  tracks: |
    Tunnel Vision | 2017 | Painting Pictures | 3 | dark,hypnotic | crime | explicit
    ZEZE | 2018 | Dying to Live | 3 | sunny,confident | money | explicit; with Travis Scott; with Offset
    Super Gremlin | 2021 | Back for Everything | 3 | dark,confident | revenge | explicit
- name: Roddy Ricch
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, trap, melodic rap]
  moods: [confident, melancholic]
  sound: elastic sung flows about getting out of Compton
  kin: [Young Thug, Gunna, Lil Baby, Future, Polo G, Drakeo the Ruler]
  tracks: |
    The Box | 2019 | Please Excuse Me for Being Antisocial | 4 | confident,dark | money | explicit
    High Fashion | 2019 | Please Excuse Me for Being Antisocial | 2 | smooth,romantic | love | explicit; with Mustard
    Die Young | 2018 | Feed Tha Streets II | 3 | melancholic | death | explicit
- name: Trippie Redd
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, emo rap, trap]
  moods: [passionate, dreamy]
  sound: wailing heartbreak melodies over glowing trap
  kin: [Juice WRLD, XXXTENTACION, Lil Uzi Vert, Playboi Carti, Lil Yachty, LUCKI]
  tracks: |
    Dark Knight Dummo | 2017 | LIFE'S A TRIP | 4 | dark,aggressive | | explicit; with Travis Scott
    Topanga | 2018 | A Love Letter to You 3 | 3 | sunny,dreamy | | explicit
    Miss the Rage | 2021 | Trip at Knight | 5 | energetic,euphoric | | explicit; with Playboi Carti
- name: Lil Yachty
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, trap, pop rap]
  moods: [playful, dreamy]
  sound: bubblegum Auto-Tune and sudden psychedelic detours
  kin: [Lil Uzi Vert, Playboi Carti, Trippie Redd, Lil B, Migos, Tierra Whack]
  tracks: |
    One Night | 2016 | Lil Boat | 2 | playful,mellow | desire | explicit
    Poland | 2022 | | 3 | hypnotic,quirky | | explicit
    drive ME crazy! | 2023 | Let's Start Here. | 3 | psychedelic,groovy | love | explicit
- name: Tech N9ne
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, midwest hip hop, hardcore hip hop]
  moods: [aggressive, dark]
  sound: machine-gun syllables and face-painted theatrics
  kin: [Eminem, Busta Rhymes, Bone Thugs-N-Harmony, NF, Logic, Eyedea & Abilities]
  tracks: |
    Caribou Lou | 2006 | Everready (The Religion) | 4 | confident,groovy | drinking | explicit
    Worldwide Choppers | 2011 | All 6's and 7's | 5 | aggressive,complex | music | explicit
    Fragile | 2013 | Something Else | 3 | melancholic,passionate | music | explicit; with Kendrick Lamar
- name: Ghostemane
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, trap metal, horrorcore, industrial hip hop]
  moods: [dark, aggressive]
  sound: occult triplets and screams over blown-out bass
  kin: ["$uicideboy$", BONES, XXXTENTACION, Three 6 Mafia, Denzel Curry, Death Grips, Nine Inch Nails]
  tracks: |
    Mercury: Retrograde | 2017 | Hexada | 4 | dark | | explicit
    Nihil | 2018 | N/O/I/S/E | 5 | aggressive | | explicit
    Andromeda | 2016 | Blackmage | 4 | dark | | explicit
- name: B.o.B
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, pop rap]
  moods: [uplifting, bittersweet]
  sound: guitar-strumming Atlanta rap with giant guest hooks
  kin: [Gym Class Heroes, Lupe Fiasco, Wiz Khalifa, Kid Cudi, T.I., Macklemore & Ryan Lewis, Bruno Mars]
  tracks: |
    Airplanes | 2010 | The Adventures of Bobby Ray | 3 | bittersweet | | with Hayley Williams; explicit
    Nothin' on You | 2009 | The Adventures of Bobby Ray | 3 | romantic | love | with Bruno Mars
    Magic | 2010 | The Adventures of Bobby Ray | 4 | happy | | with Rivers Cuomo
- name: Gym Class Heroes
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, pop rap, rap rock]
  moods: [playful, sunny]
  sound: goofy live-band rap from the emo circuit
  kin: [B.o.B, Cobra Starship, Fall Out Boy, "3OH!3", Maroon 5, Macklemore & Ryan Lewis, Lupe Fiasco]
  tracks: |
    Stereo Hearts | 2011 | The Papercut Chronicles II | 3 | uplifting | love, music | with Adam Levine
    Cupid's Chokehold | 2005 | The Papercut Chronicles | 3 | playful | love | with Patrick Stump
    The Fighter | 2011 | The Papercut Chronicles II | 3 | triumphant | perseverance | with Ryan Tedder; explicit
- name: Meek Mill
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, east coast hip hop, trap]
  moods: [triumphant, aggressive]
  sound: rags-to-riches stories yelled at full volume
  kin: [Rick Ross, Jadakiss, Lil Durk, Nipsey Hussle, Big Sean, Fabolous, Lil Baby]
  tracks: |
    Dreams and Nightmares | 2012 | Dreams and Nightmares | 4 | triumphant | perseverance | explicit
    Going Bad | 2018 | Championships | 4 | confident | money | with Drake; explicit
    Ima Boss | 2011 | | 5 | triumphant | | with Rick Ross; explicit
- name: Wale
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, pop rap]
  moods: [smooth, confident]
  sound: sports-laced wordplay and love poems over go-go swing
  kin: [J. Cole, Big Sean, Lupe Fiasco, Meek Mill, Kid Cudi, Rick Ross, Drake]
  tracks: |
    Lotus Flower Bomb | 2011 | Ambition | 2 | sensual | love | with Miguel; explicit
    Bad | 2013 | The Gifted | 2 | sensual | desire | with Tiara Thomas; explicit
    On Chill | 2019 | Wow... That's Crazy | 2 | smooth | love | with Jeremih; explicit
- name: G-Eazy
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, pop rap, west coast hip hop]
  moods: [confident, nocturnal]
  sound: slick-haired nightlife boasts and hangovers
  kin: [Logic, Big Sean, Post Malone, Jack Harlow, Mac Miller, Wiz Khalifa, Tyga]
  tracks: |
    Me, Myself & I | 2015 | When It's Dark Out | 3 | dark | loneliness | with Bebe Rexha; explicit
    No Limit | 2017 | The Beautiful & Damned | 4 | confident | | with A$AP Rocky; with Cardi B; explicit
    Him & I | 2017 | The Beautiful & Damned | 3 | dark, romantic | love | with Halsey; explicit
- name: Tyga
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, west coast hip hop, pop rap]
  moods: [confident, danceable]
  sound: deadpan club chants over three-note bass lines
  kin: [YG, Ty Dolla $ign, Chris Brown, Big Sean, Wiz Khalifa, G-Eazy, Lil Wayne]
  tracks: |
    Taste | 2018 | Legendary | 3 | groovy | desire | with Offset; explicit
    Rack City | 2011 | Careless World: Rise of the Last King | 3 | confident | money | explicit
    Faded | 2012 | Careless World: Rise of the Last King | 3 | confident | party | with Lil Wayne; explicit
- name: Fetty Wap
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, trap, melodic rap]
  moods: [happy, romantic]
  sound: joyful, warbling trap serenades
  kin: [Rae Sremmurd, Future, Young Thug, A Boogie wit da Hoodie, T-Pain, Lil Yachty, Roddy Ricch]
  tracks: |
    Trap Queen | 2014 | Fetty Wap | 4 | happy | love | explicit
    679 | 2015 | Fetty Wap | 4 | danceable | party | with Remy Boyz; explicit
    My Way | 2015 | Fetty Wap | 3 | romantic | desire | explicit
- name: A Boogie wit da Hoodie
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, trap, melodic rap]
  moods: [melancholic, confident]
  sound: nasal Bronx sing-song over minor-key piano
  kin: [Roddy Ricch, Polo G, Lil Durk, Juice WRLD, Don Toliver, Fetty Wap, Kodak Black]
  tracks: |
    Drowning | 2017 | The Bigger Artist | 3 | dark | money | with Kodak Black; explicit
    Look Back at It | 2018 | Hoodie SZN | 3 | groovy | desire | explicit
    Still Think About You | 2016 | Artist | 2 | sad | heartbreak | explicit
- name: Timbaland
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, pop rap, contemporary r&b]
  moods: [danceable, groovy]
  sound: stuttering, beatboxed rhythms from the near future
  kin: [Missy Elliott, Justin Timberlake, Nelly Furtado, Aaliyah, Ginuwine, Pharrell Williams, Black Eyed Peas]
  tracks: |
    The Way I Are | 2007 | Shock Value | 4 | danceable | love | with Keri Hilson
    Give It to Me | 2007 | Shock Value | 4 | confident | | with Nelly Furtado; with Justin Timberlake
    Carry Out | 2009 | Shock Value II | 4 | playful | desire | with Justin Timberlake
- name: D12
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, midwest hip hop, horrorcore]
  moods: [funny, aggressive]
  sound: gross-out Detroit posse cuts
  kin: [Eminem, "50 Cent", Xzibit, Tech N9ne, Dr. Dre, Redman, Ludacris]
  tracks: |
    My Band | 2004 | D12 World | 4 | funny | music | explicit
    Purple Pills | 2001 | Devil's Night | 3 | funny | addiction | explicit
    How Come | 2004 | D12 World | 4 | angry | friendship | explicit
- name: Lecrae
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, christian hip hop]
  moods: [confident, spiritual]
  sound: unashamed testimony over hard Southern beats
  kin: [NF, Andy Mineo, Kirk Franklin, Chance the Rapper, J. Cole, Big K.R.I.T., DC Talk]
  tracks: |
    I'll Find You | 2017 | All Things Work Together | 3 | hopeful | perseverance | with Tori Kelly
    All I Need Is You | 2014 | Anomaly | 3 | warm | love
    Blessings | 2017 | All Things Work Together | 3 | confident | faith | with Ty Dolla $ign
- name: Andy Mineo
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, christian hip hop]
  moods: [energetic, playful]
  sound: quick New York wit about belief and doubt
  kin: [Lecrae, NF, Logic, Chance the Rapper, Macklemore & Ryan Lewis, DC Talk, Aminé]
  tracks: |
    You Can't Stop Me | 2014 | Never Land | 5 | confident | self-belief
    Coming in Hot | 2018 | | 4 | energetic | | with Lecrae
    Uncomfortable | 2015 | Uncomfortable | 3 | reflective | faith
