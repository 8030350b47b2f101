- name: Elliott Smith
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie folk, singer-songwriter, indie rock, lo-fi]
  moods: [sad, tender, melancholic]
  sound: double-tracked whispers and intricate picking with Beatles-sized melodies
  kin: [Nick Drake, Sufjan Stevens, Phoebe Bridgers, Sparklehorse, Bright Eyes, Alex G, Andy Shauf, Cat Power]
  tracks: |
    Between the Bars | 1997 | Either/Or | 1 | sad, tender | drinking, addiction | from Good Will Hunting
    Say Yes | 1997 | Either/Or | 2 | bittersweet, hopeful | love | explicit
    Angeles | 1997 | Either/Or | 2 | melancholic, sparse | city
    Waltz #2 (XO) | 1998 | XO | 3 | bittersweet, melancholic | family
    Needle in the Hay | 1995 | Elliott Smith | 2 | dark, tense | addiction | from The Royal Tenenbaums
    Son of Sam | 2000 | Figure 8 | 3 | dark, lush
    Angel in the Snow | 2007 | New Moon | 1 | tender, sparse | love | deep
    No Name #3 | 1994 | Roman Candle | 1 | sad, sparse | | deep
- name: Sufjan Stevens
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie folk, chamber pop, singer-songwriter]
  moods: [tender, sad, spiritual]
  sound: whispered grief and faith, from lone banjo to fluttering orchestras
  kin: [Elliott Smith, Bon Iver, Iron & Wine, Andrew Bird, Fleet Foxes, Phoebe Bridgers, Joanna Newsom, Adrianne Lenker, Julie Byrne, Peter Broderick]
  tracks: |
    Mystery of Love | 2017 | | 2 | tender, romantic | love | from Call Me by Your Name
    Fourth of July | 2015 | Carrie & Lowell | 1 | sad, ethereal | grief, death
    Chicago | 2005 | Illinois | 4 | uplifting, lush | road, freedom | from Little Miss Sunshine
    Should Have Known Better | 2015 | Carrie & Lowell | 2 | sad, hopeful | grief, family
    Casimir Pulaski Day | 2005 | Illinois | 2 | sad, warm | grief, faith
    Will Anybody Ever Love Me? | 2023 | Javelin | 2 | lush, lonely | longing
    Vesuvius | 2010 | The Age of Adz | 3 | epic, spiritual | | deep; genre art pop
    Sister Winter | 2006 | Songs for Christmas | 2 | melancholic, hopeful | christmas, winter | deep
- name: Bon Iver
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie folk, art pop, folktronica]
  moods: [melancholic, atmospheric, tender]
  sound: stacked falsetto from a winter cabin, later splintered by machines
  kin: [Sufjan Stevens, Fleet Foxes, Iron & Wine, The National, Ben Howard, James Blake, The Tallest Man On Earth, Daughter, Julie Byrne, Peter Broderick]
  tracks: |
    Skinny Love | 2007 | For Emma, Forever Ago | 2 | raw, sad | heartbreak
    Holocene | 2011 | Bon Iver, Bon Iver | 2 | reflective, atmospheric | winter | explicit
    Flume | 2007 | For Emma, Forever Ago | 2 | lonely, tender
    Re: Stacks | 2007 | For Emma, Forever Ago | 1 | sparse, reflective | heartbreak
    Blood Bank | 2009 | Blood Bank | 2 | warm, romantic | love, winter
    Hey, Ma | 2019 | i,i | 3 | nostalgic, warm | family
    Wash. | 2011 | Bon Iver, Bon Iver | 1 | calm, tender | | deep
    8 (circle) | 2016 | 22, A Million | 2 | spiritual, lush | | deep
- name: Fleet Foxes
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie folk, folk rock, chamber pop]
  moods: [warm, lush, reflective]
  sound: mountain-hall harmonies ringing over rolling acoustic guitars
  kin: [Bon Iver, Grizzly Bear, Father John Misty, Iron & Wine, Lord Huron, Sufjan Stevens, "Crosby, Stills, Nash & Young", Judee Sill, This Is The Kit]
  tracks: |
    White Winter Hymnal | 2008 | Fleet Foxes | 3 | warm, nostalgic | winter
    Mykonos | 2008 | Sun Giant | 3 | lush, bittersweet | family
    Helplessness Blues | 2011 | Helplessness Blues | 3 | reflective, uplifting | identity, work
    Can I Believe You | 2020 | Shore | 3 | uplifting, lush
    Tiger Mountain Peasant Song | 2008 | Fleet Foxes | 1 | melancholic,sparse | death,nature
    Blue Ridge Mountains | 2008 | Fleet Foxes | 3 | lush,nostalgic | family,nature
    Ragged Wood | 2008 | Fleet Foxes | 4 | uplifting,warm | home,nature
    Blue Spotted Tail | 2011 | Helplessness Blues | 1 | calm, sparse | space | deep
- name: Iron & Wine
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie folk, folk, singer-songwriter]
  moods: [tender, calm, warm]
  sound: breath-soft Southern lullabies over fingerpicking and slide guitar
  kin: [Sufjan Stevens, José González, Gregory Alan Isakov, Bon Iver, Fleet Foxes, Bonnie Prince Billy, Nick Drake, Julie Byrne, Peter Broderick]
  tracks: |
    Flightless Bird, American Mouth | 2007 | The Shepherd's Dog | 2 | romantic, tender | growing up | from Twilight
    Naked as We Came | 2004 | Our Endless Numbered Days | 1 | tender, calm | love, death
    Call It Dreaming | 2017 | Beast Epic | 2 | warm, hopeful | love
    Boy with a Coin | 2007 | The Shepherd's Dog | 3 | hypnotic, warm
    Upward Over the Mountain | 2002 | The Creek Drank the Cradle | 1 | nostalgic, tender | family
- name: Bright Eyes
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie folk, indie rock, singer-songwriter, emo]
  moods: [raw, sad, passionate]
  sound: quavering, wordy Omaha confessions on the edge of tears
  kin: [Elliott Smith, Phoebe Bridgers, Neutral Milk Hotel, The Mountain Goats, Rilo Kiley, Death Cab for Cutie, The Decemberists, Cursive, "Songs: Ohia"]
  tracks: |
    First Day of My Life | 2005 | I'm Wide Awake, It's Morning | 2 | romantic, tender | love
    Lua | 2004 | I'm Wide Awake, It's Morning | 1 | sad, sparse | addiction, night
    Lover I Don't Have to Love | 2002 | Lifted or The Story Is in the Soil, Keep Your Ear to the Ground | 3 | dark, sensual | desire | explicit
    Four Winds | 2007 | Cassadaga | 4 | passionate, anthemic | faith, protest
    At the Bottom of Everything | 2005 | I'm Wide Awake, It's Morning | 4 | bittersweet,energetic | death,storytelling
    Road to Joy | 2005 | I'm Wide Awake, It's Morning | 4 | raw,passionate | war | explicit
    Bowl of Oranges | 2002 | Lifted or The Story Is in the Soil, Keep Your Ear to the Ground | 3 | hopeful,warm | storytelling
    Poison Oak | 2005 | I'm Wide Awake, It's Morning | 2 | sad, passionate | grief | deep
- name: The Mountain Goats
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie folk, indie rock, lo-fi]
  moods: [passionate, raw, bittersweet]
  sound: bleated short stories of doomed couples and stubborn survivors
  kin: [Neutral Milk Hotel, The Decemberists, Bright Eyes, Silver Jews, The Magnetic Fields, The Microphones]
  beyond: [The Weakerthans]
  tracks: |
    No Children | 2002 | Tallahassee | 3 | angry, funny | heartbreak
    This Year | 2005 | The Sunset Tree | 4 | triumphant, passionate | perseverance, growing up
    The Best Ever Death Metal Band in Denton | 2002 | All Hail West Texas | 2 | raw, rebellious | music, storytelling
- name: The Microphones
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie folk, lo-fi, psychedelic folk]
  moods: [raw, lonely, noisy]
  sound: a small voice among panned guitars, foghorns and avalanches of drums
  kin: [Mount Eerie, Neutral Milk Hotel, Have A Nice Life, Daniel Johnston, Sparklehorse, Beat Happening, Grouper]
  tracks: |
    The Glow, Pt. 2 | 2001 | The Glow, Pt. 2 | 3 | raw, passionate | heartbreak, nature
    I Want Wind to Blow | 2001 | The Glow, Pt. 2 | 2 | melancholic, hypnotic | nature
    I Felt Your Shape | 2001 | The Glow, Pt. 2 | 1 | tender, sparse | love
- name: Mount Eerie
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie folk, lo-fi, singer-songwriter, avant-folk]
  moods: [sad, sparse, reflective]
  sound: plain-spoken reckonings with death, fog and Pacific Northwest forest
  kin: [The Microphones, Sun Kil Moon, Grouper, Florist, Adrianne Lenker, Bonnie Prince Billy, Sufjan Stevens]
  tracks: |
    Real Death | 2017 | A Crow Looked at Me | 1 | sad, sparse | grief, death
    Ravens | 2017 | A Crow Looked at Me | 1 | sad, reflective | grief
    Through the Trees, Pt. 2 | 2012 | Clear Moon | 2 | atmospheric, reflective | nature
- name: Joanna Newsom
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie folk, freak folk, chamber folk]
  moods: [complex, lush, quirky]
  sound: cascading harp and a creaking voice spinning labyrinthine verse
  kin: [Sufjan Stevens, Aldous Harding, Jessica Pratt, Kate Bush, Fiona Apple, Vashti Bunyan, Weyes Blood]
  tracks: |
    Sprout and the Bean | 2004 | The Milk-Eyed Mender | 2 | quirky, tender
    Sapokanikan | 2015 | Divers | 3 | complex, playful | history, city
    Emily | 2006 | Ys | 2 | epic, lush | family, space
- name: Bonnie Prince Billy
  aliases: [Will Oldham]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie folk, alt-country, singer-songwriter]
  moods: [dark, tender, sparse]
  sound: a cracked Kentucky warble on God, lust and dread
  kin: ["Songs: Ohia", Bill Callahan, Silver Jews, Nina Nastasia, Cat Power, Iron & Wine, Mount Eerie]
  tracks: |
    I See a Darkness | 1999 | I See a Darkness | 1 | dark, tender | friendship, mental health
    The Way | 2003 | Master and Everyone | 1 | tender, calm | love
    Cursed Sleep | 2006 | The Letting Go | 2 | lush, passionate | love
- name: Bill Callahan
  aliases: [Smog]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie folk, alt-country, singer-songwriter]
  moods: [reflective, calm, sparse]
  sound: an unhurried baritone dropping dry koans about rivers and horses
  kin: [Bonnie Prince Billy, Silver Jews, "Songs: Ohia", Leonard Cohen, Cassandra Jenkins, Sun Kil Moon, Lambchop]
  tracks: |
    Jim Cain | 2009 | Sometimes I Wish We Were an Eagle | 1 | reflective, warm
    Too Many Birds | 2009 | Sometimes I Wish We Were an Eagle | 2 | tender, reflective | nature
    Drover | 2011 | Apocalypse | 3 | cinematic, tense | nature, storytelling
- name: Andrew Bird
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie folk, chamber pop, indie rock]
  moods: [quirky, warm, lush]
  sound: looped violin, virtuoso whistling and scientific wordplay
  kin: [Sufjan Stevens, Beirut, The Decemberists, Feist, Grizzly Bear, Father John Misty, Andy Shauf]
  tracks: |
    Pulaski at Night | 2013 | I Want to See Pulaski at Night | 3 | bittersweet, lush | city, longing
    Sisyphus | 2019 | My Finest Work Yet | 3 | playful, warm
    A Nervous Tic Motion of the Head to the Left | 2005 | Andrew Bird & the Mysterious Production of Eggs | 3 | quirky, lush
- name: Beirut
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie folk, chamber pop, indie pop]
  moods: [nostalgic, romantic, bittersweet]
  sound: swaying Balkan brass, ukulele and a postcard croon
  kin: [Neutral Milk Hotel, Andrew Bird, The Decemberists, Fleet Foxes, Sufjan Stevens, Jens Lekman]
  beyond: [DeVotchKa]
  tracks: |
    Postcards from Italy | 2006 | Gulag Orkestar | 3 | nostalgic, romantic | love, travel
    Nantes | 2007 | The Flying Club Cup | 3 | bittersweet, nostalgic | longing
    Elephant Gun | 2007 | Lon Gisland | 3 | triumphant, bittersweet
- name: The Decemberists
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie folk, folk rock, chamber pop]
  moods: [quirky, bittersweet, epic]
  sound: antique vocabulary, accordion and ballads of drowned sailors
  kin: [Neutral Milk Hotel, The Mountain Goats, Andrew Bird, Beirut, The Shins, R.E.M.]
  beyond: [Okkervil River]
  tracks: |
    The Mariner's Revenge Song | 2005 | Picaresque | 3 | epic, dark | sea, revenge
    Down by the Water | 2010 | The King Is Dead | 4 | anthemic, passionate
    June Hymn | 2011 | The King Is Dead | 1 | warm, calm | summer, nature
- name: José González
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [indie folk, folk, singer-songwriter]
  moods: [calm, hypnotic, reflective]
  sound: circling nylon-string patterns under a level, quiet voice
  kin: [Kings of Convenience, Iron & Wine, Nick Drake, The Tallest Man On Earth, Ben Howard, Gregory Alan Isakov]
  beyond: [Junip]
  tracks: |
    Heartbeats | 2003 | Veneer | 2 | tender, calm | love
    Crosses | 2003 | Veneer | 2 | hypnotic, hopeful | | from Life Is Strange
    Stay Alive | 2013 | | 3 | hopeful, reflective | perseverance | from The Secret Life of Walter Mitty
- name: The Tallest Man On Earth
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [indie folk, folk, singer-songwriter]
  moods: [raw, passionate, warm]
  sound: a craggy rasp and galloping open-tuned fingerpicking
  kin: [Bob Dylan, Bon Iver, José González, Gregory Alan Isakov, Iron & Wine, Fleet Foxes, Ben Howard]
  tracks: |
    Love Is All | 2010 | The Wild Hunt | 2 | bittersweet, raw | heartbreak
    The Gardener | 2008 | Shallow Grave | 3 | playful, passionate | love, crime
    King of Spain | 2010 | The Wild Hunt | 4 | uplifting, passionate | travel
- name: Mumford & Sons
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [folk rock, indie folk, pop rock, stomp and holler]
  moods: [anthemic, passionate, uplifting]
  sound: kick-drum stomps, racing banjo and hoarse four-part vows
  kin: [The Lumineers, Noah Kahan, Laura Marling, Ben Howard, Lord Huron, Frightened Rabbit, Of Monsters and Men, Josh Garrels, John Mark McMillan]
  tracks: |
    I Will Wait | 2012 | Babel | 4 | uplifting, anthemic | love
    Little Lion Man | 2009 | Sigh No More | 4 | passionate, energetic | heartbreak | explicit
    The Cave | 2009 | Sigh No More | 4 | hopeful, anthemic | perseverance
    Awake My Soul | 2009 | Sigh No More | 3 | spiritual, warm | faith
    After the Storm | 2009 | Sigh No More | 1 | tender, hopeful | grief | deep
- name: The Lumineers
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie folk, folk rock, americana, stomp and holler]
  moods: [warm, bittersweet, anthemic]
  sound: stomps, shouts and saloon piano around plain family stories
  kin: [Mumford & Sons, Noah Kahan, Lord Huron, Gregory Alan Isakov, Hozier, Vance Joy, Josh Garrels, John Mark McMillan]
  beyond: [The Head and the Heart]
  tracks: |
    Ho Hey | 2012 | The Lumineers | 3 | warm, romantic | love
    Ophelia | 2016 | Cleopatra | 3 | playful, bittersweet | love
    Stubborn Love | 2012 | The Lumineers | 3 | hopeful, bittersweet | love, perseverance
    Sleep on the Floor | 2016 | Cleopatra | 3 | hopeful, anthemic | road, freedom
    Cleopatra | 2016 | Cleopatra | 4 | nostalgic, bittersweet | storytelling
- name: Lord Huron
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie folk, folk rock, indie rock]
  moods: [cinematic, nostalgic, dreamy]
  sound: ghostly pulp-western tales echoing across wide prairie reverb
  kin: [Fleet Foxes, Gregory Alan Isakov, The Lumineers, Band of Horses, Hozier, Noah Kahan, Father John Misty, Judee Sill, This Is The Kit]
  tracks: |
    The Night We Met | 2015 | Strange Trails | 2 | sad, nostalgic | heartbreak, longing | from 13 Reasons Why
    Ends of the Earth | 2012 | Lonesome Dreams | 3 | uplifting, cinematic | travel, nature
    Meet Me in the Woods | 2015 | Strange Trails | 4 | cinematic, eerie | nature
    Time to Run | 2012 | Lonesome Dreams | 4 | energetic, romantic | crime, love
    Mine Forever | 2021 | Long Lost | 3 | cinematic, romantic | love
- name: Noah Kahan
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie folk, folk pop, singer-songwriter, stomp and holler]
  moods: [bittersweet, anthemic, passionate]
  sound: fast-strummed Vermont homesickness with therapy-honest punchlines
  kin: [The Lumineers, Hozier, Mumford & Sons, Gregory Alan Isakov, Zach Bryan, Lord Huron, Sam Fender, Josh Garrels, John Mark McMillan]
  tracks: |
    Stick Season | 2022 | Stick Season | 3 | bittersweet, passionate | heartbreak, autumn
    Dial Drunk | 2023 | Stick Season | 4 | passionate, anthemic | drinking, heartbreak | explicit
    Northern Attitude | 2022 | Stick Season | 4 | anthemic, passionate | home, winter | explicit
    You're Gonna Go Far | 2023 | Stick Season | 2 | tender, bittersweet | farewell, home
    Orange Juice | 2022 | Stick Season | 2 | sad, tender | addiction, friendship
- name: Ben Howard
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [indie folk, folk rock, singer-songwriter]
  moods: [atmospheric, reflective, melancholic]
  sound: percussive Devon fingerpicking that darkened into delay-soaked mist
  kin: [Bon Iver, Daughter, José González, Damien Rice, Hozier, Gregory Alan Isakov, John Martyn]
  tracks: |
    Only Love | 2011 | Every Kingdom | 3 | romantic, warm | love
    Old Pine | 2011 | Every Kingdom | 3 | nostalgic, warm | summer, nature
    Promise | 2011 | Every Kingdom | 1 | tender, atmospheric | love
- name: Gregory Alan Isakov
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie folk, folk, singer-songwriter]
  moods: [calm, warm, nocturnal]
  sound: a farmer's hushed songs of moons and highways with soft strings
  kin: [Iron & Wine, Lord Huron, The Tallest Man On Earth, José González, The Lumineers, Bon Iver]
  beyond: [Blind Pilot]
  tracks: |
    Big Black Car | 2009 | This Empty Northern Hemisphere | 2 | bittersweet, warm | heartbreak
    The Stable Song | 2007 | That Sea, the Gambler | 1 | nostalgic, tender | home
    Amsterdam | 2013 | The Weatherman | 2 | warm, nostalgic | travel
- name: Big Thief
  country: US
  language: en
  voice: female
  fame: 4
  genres: [indie folk, indie rock, folk rock]
  moods: [tender, raw, warm]
  sound: a quivering voice and a telepathic band, rustic one minute, scorched the next
  kin: [Adrianne Lenker, Waxahatchee, Angel Olsen, Florist, Wednesday, Haley Heynderickx, Wilco, This Is The Kit]
  tracks: |
    Vampire Empire | 2023 | | 4 | raw, passionate | love
    Paul | 2016 | Masterpiece | 2 | bittersweet, tender | heartbreak
    Not | 2019 | Two Hands | 4 | raw, passionate
    Simulation Swarm | 2022 | Dragon New Warm Mountain I Believe in You | 3 | hypnotic, warm | family
    Shark Smile | 2017 | Capacity | 3 | bittersweet, groovy | road, death
    Mary | 2017 | Capacity | 1 | tender, nostalgic | friendship
    Masterpiece | 2016 | Masterpiece | 4 | raw,bittersweet | grief
    Terminal Paradise | 2019 | U.F.O.F. | 1 | tender,eerie | death | deep
- name: Adrianne Lenker
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie folk, folk, singer-songwriter]
  moods: [tender, sparse, sad]
  sound: cabin-taped fingerpicking and a voice close enough to feel
  kin: [Big Thief, Florist, Haley Heynderickx, Julie Byrne, Jessica Pratt, Elliott Smith, Sufjan Stevens]
  tracks: |
    anything | 2020 | songs | 2 | tender, bittersweet | love, longing
    not a lot, just forever | 2020 | songs | 1 | tender, sad | love
    Sadness as a Gift | 2024 | Bright Future | 2 | bittersweet, warm | heartbreak
- name: Waxahatchee
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie folk, indie rock, alt-country]
  moods: [warm, reflective, bittersweet]
  sound: clear-eyed Alabama twang about sobriety and long friendships
  kin: [Big Thief, MJ Lenderman, Lucinda Williams, Hop Along, Lucy Dacus, Wednesday, Sharon Van Etten]
  tracks: |
    Right Back to It | 2024 | Tigers Blood | 2 | warm, romantic | love | with MJ Lenderman
    Fire | 2020 | Saint Cloud | 2 | hopeful, reflective | self-belief, road
    Lilacs | 2020 | Saint Cloud | 3 | warm, bittersweet | spring
- name: Jessica Pratt
  country: US
  language: en
  voice: female
  fame: 2
  genres: [psychedelic folk, indie folk, singer-songwriter]
  moods: [dreamy, sparse, nostalgic]
  sound: an elfin voice and nylon strings from some lost sixties acetate
  kin: [Julie Byrne, Aldous Harding, Vashti Bunyan, Weyes Blood, Cindy Lee, Marissa Nadler, Sibylle Baier]
  tracks: |
    Back, Baby | 2015 | On Your Own Love Again | 2 | bittersweet, dreamy | heartbreak, rain
    Life Is | 2024 | Here in the Pitch | 2 | nostalgic, lush
    This Time Around | 2018 | Quiet Signs | 1 | sparse, dreamy
- name: Haley Heynderickx
  country: US
  language: en
  voice: female
  fame: 2
  genres: [indie folk, folk, singer-songwriter]
  moods: [tender, quirky, warm]
  sound: nimble fingerpicking and wry parables about bugs and gardens
  kin: [Adrianne Lenker, Big Thief, Julia Jacklin, Florist, This Is The Kit, Julie Byrne, Laura Marling]
  tracks: |
    The Bug Collector | 2018 | I Need to Start a Garden | 2 | tender, quirky | mental health, love | explicit
    Oom Sha La La | 2018 | I Need to Start a Garden | 3 | playful, passionate | self-belief
    No Face | 2018 | I Need to Start a Garden | 1 | sparse, sad
- name: Julie Byrne
  country: US
  language: en
  voice: female
  fame: 2
  genres: [indie folk, folk, singer-songwriter]
  moods: [calm, ethereal, reflective]
  sound: a low, still voice wandering over glassy fingerpicking
  kin: [Jessica Pratt, Adrianne Lenker, Grouper, Cassandra Jenkins, Marissa Nadler, Florist, Vashti Bunyan]
  tracks: |
    Natural Blue | 2016 | Not Even Happiness | 1 | calm, dreamy | love, nature
    Sleepwalker | 2017 | Not Even Happiness | 2 | reflective, calm | travel, loneliness
    Summer Glass | 2023 | The Greater Wings | 2 | ethereal, lush | friendship
- name: Nina Nastasia
  country: US
  language: en
  voice: female
  fame: 1
  genres: [indie folk, singer-songwriter, chamber folk]
  moods: [sparse, dark, tender]
  sound: plain, unnerving miniatures with creaking strings and room air
  kin: [Bonnie Prince Billy, Cat Power, Marissa Nadler, "Songs: Ohia", Dirty Three, Laura Marling, Ida]
  tracks: |
    A Dog's Life | 2000 | Dogs | 2 | quirky, tender
    Ocean | 2002 | The Blackened Air | 2 | dark, passionate | sea
    Cry, Cry, Baby | 2010 | Outlaster | 2 | sad, lush | heartbreak
- name: Marissa Nadler
  country: US
  language: en
  voice: female
  fame: 2
  genres: [indie folk, dream pop, psychedelic folk, dark folk]
  moods: [eerie, melancholic, ethereal]
  sound: a spectral mezzo singing gothic ballads over rippling guitar
  kin: [Hope Sandoval & The Warm Inventions, Chelsea Wolfe, Jessica Pratt, Julie Byrne, Nina Nastasia, Angel Olsen, Grouper]
  tracks: |
    Drive | 2014 | July | 1 | melancholic, ethereal | road
    Was It a Dream | 2014 | July | 2 | dreamy, melancholic | heartbreak
    Diamond Heart | 2007 | Songs III: Bird on the Water | 1 | sad, tender | longing
- name: Kings of Convenience
  country: "NO"
  language: en
  voice: male
  fame: 3
  genres: [indie folk, indie pop, folk pop]
  moods: [calm, warm, mellow]
  sound: two soft Bergen voices and two guitars with a bossa nova lilt
  kin: [José González, Simon & Garfunkel, Feist, Belle and Sebastian, Iron & Wine, Jens Lekman]
  beyond: [The Whitest Boy Alive]
  tracks: |
    Misread | 2004 | Riot on an Empty Street | 2 | mellow, reflective | friendship
    I'd Rather Dance with You | 2004 | Riot on an Empty Street | 3 | playful, groovy | dancing
    Homesick | 2004 | Riot on an Empty Street | 1 | calm, nostalgic | home
- name: Florist
  country: US
  language: en
  voice: female
  fame: 2
  genres: [indie folk, bedroom pop, lo-fi]
  moods: [tender, calm, reflective]
  sound: small, clear songs of mortality with crickets and soft synthesizer
  kin: [Adrianne Lenker, Frankie Cosmos, Mount Eerie, Julie Byrne, Big Thief, Haley Heynderickx]
  beyond: [Lomelda]
  tracks: |
    Vacation | 2015 | Holdly | 1 | nostalgic, tender | growing up
    Red Bird Pt. 2 (Morning) | 2022 | Florist | 1 | tender, reflective | grief, family
    Shadow Bloom | 2019 | Emily Alone | 1 | calm, sparse
- name: This Is The Kit
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [indie folk, folk rock, singer-songwriter]
  moods: [warm, hypnotic, calm]
  sound: circular banjo figures and chant-like wordplay with gentle horns
  kin: [Laura Marling, Big Thief, Haley Heynderickx, Feist, Aldous Harding, José González]
  beyond: [Rozi Plain]
  tracks: |
    Bashed Out | 2015 | Bashed Out | 2 | calm, melancholic
    Moonshine Freeze | 2017 | Moonshine Freeze | 3 | hypnotic, groovy
    This Is What You Did | 2020 | Off Off On | 3 | hypnotic, tense | mental health
- name: Vance Joy
  country: AU
  language: en
  voice: male
  fame: 4
  genres: [indie folk, folk pop, singer-songwriter, stomp and holler]
  moods: [sunny, romantic]
  sound: ukulele-bright love songs built for singalongs
  kin: [The Lumineers, George Ezra, Mumford & Sons, Noah Kahan, Of Monsters and Men, Prateek Kuhad]
  tracks: |
    Riptide | 2013 | Dream Your Life Away | 3 | sunny,playful | love
    Georgia | 2014 | Dream Your Life Away | 2 | tender,bittersweet | longing
    Mess Is Mine | 2014 | Dream Your Life Away | 3 | warm,uplifting | love
    Saturday Sun | 2018 | Nation of Two | 4 | sunny,happy | love
- name: George Ezra
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, folk pop, singer-songwriter]
  moods: [sunny, happy]
  sound: a boyish grin with an old bluesman's bass voice
  kin: [Vance Joy, Ed Sheeran, Hozier, The Lumineers, Jack Johnson, Lewis Capaldi]
  tracks: |
    Budapest | 2013 | Wanted on Voyage | 3 | warm,romantic | love
    Shotgun | 2018 | Staying at Tamara's | 4 | sunny,happy | road,summer
    Paradise | 2018 | Staying at Tamara's | 4 | uplifting,energetic | love
- name: Of Monsters and Men
  country: IS
  language: en
  voice: mixed
  fame: 4
  genres: [indie folk, folk pop, indie pop, stomp and holler]
  moods: [uplifting, anthemic]
  sound: boy-girl fables with brass and shouted choruses
  kin: [The Lumineers, Mumford & Sons, Edward Sharpe & The Magnetic Zeros, Florence + The Machine, Arcade Fire, Eivør]
  tracks: |
    Little Talks | 2011 | My Head Is an Animal | 4 | anthemic,bittersweet | grief
    Dirty Paws | 2011 | My Head Is an Animal | 3 | epic,warm | nature,storytelling | from The Secret Life of Walter Mitty
    Mountain Sound | 2012 | My Head Is an Animal | 4 | uplifting,energetic | nature
    King and Lionheart | 2011 | My Head Is an Animal | 3 | hopeful,warm | family
- name: Edward Sharpe & The Magnetic Zeros
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [indie folk, folk rock, psychedelic folk, stomp and holler]
  moods: [happy, warm]
  sound: ramshackle commune singalongs with whistling and trumpets
  kin: [The Lumineers, Of Monsters and Men, Lord Huron, Beirut, Mumford & Sons, The Avett Brothers]
  tracks: |
    Home | 2009 | Up from Below | 4 | happy,romantic | home,love
    40 Day Dream | 2009 | Up from Below | 3 | euphoric,psychedelic | love
    Man on Fire | 2012 | Here | 2 | warm,hopeful | dancing
- name: First Aid Kit
  country: SE
  language: en
  voice: female
  fame: 3
  genres: [folk, indie folk, americana]
  moods: [bittersweet, warm]
  sound: sisterly harmonies soaring over pedal steel
  kin: [Fleet Foxes, Emmylou Harris, Laura Marling, Bright Eyes, Waxahatchee, Courtney Marie Andrews]
  tracks: |
    My Silver Lining | 2014 | Stay Gold | 3 | hopeful,cinematic | perseverance,road
    Emmylou | 2012 | The Lion's Roar | 3 | romantic,warm | love,music
    The Lion's Roar | 2012 | The Lion's Roar | 3 | melancholic,passionate
- name: Cowboy Junkies
  country: CA
  language: en
  voice: female
  fame: 3
  genres: [alt-country, americana, folk rock]
  moods: [mellow, nocturnal]
  sound: hushed country blues slowed almost to a standstill
  kin: [Mazzy Star, Low, Lucinda Williams, Gillian Welch, Mojave 3, Spain]
  tracks: |
    Sweet Jane | 1988 | The Trinity Session | 1 | mellow,nocturnal
    Misguided Angel | 1988 | The Trinity Session | 1 | tender,melancholic | love
    A Common Disaster | 1996 | Lay It Down | 3 | dark,groovy
