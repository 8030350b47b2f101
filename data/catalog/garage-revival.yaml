- name: The Strokes
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, indie rock, garage rock revival, post-punk revival]
  moods: [confident, energetic, bittersweet]
  sound: a bored, distorted croon over two tightly meshed downtown guitars
  kin: [Arctic Monkeys, The Libertines, Interpol, Franz Ferdinand, Yeah Yeah Yeahs, Television, Phoenix, The Walkmen, Omni, Él Mató a un Policía Motorizado]
  tracks: |
    Last Nite | 2001 | Is This It | 4 | energetic, raw
    Reptilia | 2003 | Room on Fire | 5 | energetic, tense
    Someday | 2001 | Is This It | 4 | nostalgic, sunny | growing up
    The Adults Are Talking | 2020 | The New Abnormal | 4 | groovy, bittersweet
    You Only Live Once | 2005 | First Impressions of Earth | 4 | confident, uplifting
    Ode to the Mets | 2020 | The New Abnormal | 2 | melancholic, nostalgic
    Under Control | 2003 | Room on Fire | 2 | mellow, romantic | love | deep
    Trying Your Luck | 2001 | Is This It | 3 | bittersweet, nocturnal | | deep
- name: Arctic Monkeys
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, indie rock, garage rock revival, post-punk revival]
  moods: [confident, nocturnal, energetic]
  sound: quick-tongued Sheffield nightlife reports that slowed into leather-jacket crooning
  kin: [The Strokes, The Libertines, Franz Ferdinand, The Black Keys, The Kooks, Fontaines D.C., Queens of the Stone Age, Reigning Sound, Jay Reatard, The Last Shadow Puppets]
  tracks: |
    Do I Wanna Know? | 2013 | AM | 3 | sensual, nocturnal, heavy | longing
    505 | 2007 | Favourite Worst Nightmare | 3 | passionate, melancholic | longing
    I Wanna Be Yours | 2013 | AM | 2 | romantic, sensual | love
    R U Mine? | 2012 | AM | 4 | heavy, confident | desire
    I Bet You Look Good on the Dancefloor | 2005 | Whatever People Say I Am, That's What I'm Not | 5 | energetic, raw | dancing
    Fluorescent Adolescent | 2007 | Favourite Worst Nightmare | 4 | playful, nostalgic | growing up
    There'd Better Be a Mirrorball | 2022 | The Car | 2 | lush, melancholic | farewell | genre baroque pop
    Secret Door | 2009 | Humbug | 3 | dreamy, romantic | | deep
    That's Where You're Wrong | 2011 | Suck It and See | 3 | bittersweet, uplifting | | deep
- name: The White Stripes
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, garage rock revival, blues rock, alternative rock, punk blues]
  moods: [raw, energetic, heavy]
  sound: shrieking plastic-guitar blues and primal drums, with nothing else
  kin: [The Black Keys, The Kills, The Hives, Yeah Yeah Yeahs, The Detroit Cobras, Ty Segall, The Raconteurs]
  tracks: |
    Seven Nation Army | 2003 | Elephant | 4 | anthemic, confident | revenge
    Fell in Love with a Girl | 2001 | White Blood Cells | 5 | raw, energetic | love
    We're Going to Be Friends | 2001 | White Blood Cells | 1 | tender, nostalgic | friendship, children | from Napoleon Dynamite
    Icky Thump | 2007 | Icky Thump | 4 | heavy, quirky
    Blue Orchid | 2005 | Get Behind Me Satan | 4 | heavy, energetic
    Ball and Biscuit | 2003 | Elephant | 3 | raw, confident | desire
    The Same Boy You've Always Known | 2001 | White Blood Cells | 2 | bittersweet, raw | heartbreak | deep
    Death Letter | 2000 | De Stijl | 4 | raw, dark | grief | deep
- name: Yeah Yeah Yeahs
  country: US
  language: en
  voice: female
  fame: 4
  genres: [indie rock, garage rock revival, art punk, dance-punk]
  moods: [raw, energetic, passionate]
  sound: ecstatic shrieks and sudden tenderness over one huge, jagged guitar
  kin: [The Kills, TV On The Radio, Metric, The Strokes, Sleater-Kinney, PJ Harvey, The White Stripes, Life Without Buildings]
  tracks: |
    Maps | 2003 | Fever to Tell | 3 | passionate, tender | love, longing
    Heads Will Roll | 2009 | It's Blitz! | 5 | danceable, dark | dancing
    Gold Lion | 2006 | Show Your Bones | 3 | confident, groovy
    Date with the Night | 2003 | Fever to Tell | 5 | raw, noisy | night
    Spitting Off the Edge of the World | 2022 | Cool It Down | 2 | epic, cinematic | protest | with Perfume Genius
- name: The Libertines
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [indie rock, garage rock revival, post-punk revival]
  moods: [raw, energetic, romantic]
  sound: two frontmen sharing one microphone in ramshackle London romance
  kin: [The Strokes, Arctic Monkeys, The Kooks, The Clash, Franz Ferdinand, Supergrass]
  beyond: [Babyshambles]
  tracks: |
    Can't Stand Me Now | 2004 | The Libertines | 4 | bittersweet, energetic | friendship, heartbreak
    Don't Look Back into the Sun | 2003 | | 4 | euphoric, raw
    Music When the Lights Go Out | 2004 | The Libertines | 2 | bittersweet, tender | heartbreak
- name: Franz Ferdinand
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [indie rock, post-punk revival, dance-punk, dance-rock]
  moods: [danceable, confident, energetic]
  sound: arch art-school flirting over stomping, sharp-creased disco guitars
  kin: [Bloc Party, The Strokes, Arctic Monkeys, Josef K, Gang of Four, The Hives, The Killers]
  tracks: |
    Take Me Out | 2004 | Franz Ferdinand | 4 | danceable, confident | desire
    Do You Want To | 2005 | You Could Have It So Much Better | 4 | playful, danceable | party
    No You Girls | 2009 | Tonight: Franz Ferdinand | 4 | groovy, confident | desire
    This Fire | 2004 | Franz Ferdinand | 5 | energetic, tense | desire
    Eleanor Put Your Boots On | 2005 | You Could Have It So Much Better | 2 | tender, romantic | love | deep
- name: The Black Keys
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, blues rock, garage rock revival]
  moods: [groovy, raw, confident]
  sound: fuzzed-out Akron blues riffs with a soul falsetto and thudding drums
  kin: [The White Stripes, Cage The Elephant, Black Rebel Motorcycle Club, Kings of Leon, The Kills, Arctic Monkeys, Alabama Shakes, Junior Kimbrough, R.L. Burnside]
  tracks: |
    Lonely Boy | 2011 | El Camino | 5 | energetic, groovy | longing
    Howlin' for You | 2010 | Brothers | 4 | groovy, confident | desire
    Gold on the Ceiling | 2011 | El Camino | 4 | groovy, heavy
    Tighten Up | 2010 | Brothers | 3 | groovy, passionate | love
    Little Black Submarines | 2011 | El Camino | 3 | melancholic, epic | heartbreak
    Fever | 2014 | Turn Blue | 4 | groovy,psychedelic
    Everlasting Light | 2010 | Brothers | 3 | groovy,warm | love
    The Lengths | 2004 | Rubber Factory | 1 | melancholic,tender | heartbreak | deep
- name: Kings of Leon
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, garage rock revival, southern rock]
  moods: [anthemic, passionate, raw]
  sound: a strangled Tennessee yowl that went from garages to arenas
  kin: [The Killers, The Strokes, The Black Keys, Cage The Elephant, Band of Horses, Arctic Monkeys, Sam Fender, Reigning Sound, Rival Sons]
  tracks: |
    Sex on Fire | 2008 | Only by the Night | 4 | anthemic, passionate | desire
    Use Somebody | 2008 | Only by the Night | 4 | anthemic, passionate | longing
    Pyro | 2010 | Come Around Sundown | 3 | melancholic, atmospheric
    Molly's Chambers | 2003 | Youth & Young Manhood | 4 | raw, groovy | desire
    Knocked Up | 2007 | Because of the Times | 3 | hypnotic, atmospheric | family, road | deep
- name: The Hives
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [rock, garage rock revival, garage punk]
  moods: [energetic, confident, raw]
  sound: matching suits, outrageous boasts and stop-start riffs at full tilt
  kin: [The White Stripes, Franz Ferdinand, Jay Reatard, The Strokes, Viagra Boys, The Detroit Cobras, The Vines]
  tracks: |
    Hate to Say I Told You So | 2000 | Veni Vidi Vicious | 5 | confident, energetic
    Tick Tick Boom | 2007 | The Black and White Album | 5 | energetic, triumphant
    Walk Idiot Walk | 2004 | Tyrannosaurus Hives | 4 | rebellious, energetic
- name: The Kills
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [indie rock, garage rock revival, punk blues]
  moods: [raw, sensual, dark]
  sound: chain-smoking tension over stuttering guitar and a drum machine
  kin: [Yeah Yeah Yeahs, The White Stripes, PJ Harvey, Black Rebel Motorcycle Club, The Black Keys, Metric]
  beyond: [The Dead Weather]
  tracks: |
    Future Starts Slow | 2011 | Blood Pressures | 3 | dark, groovy | love
    Doing It to Death | 2016 | Ash & Ice | 3 | confident, hypnotic
    The Last Goodbye | 2011 | Blood Pressures | 1 | sad, nostalgic | farewell
- name: Black Rebel Motorcycle Club
  aliases: [BRMC]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, garage rock revival, neo-psychedelia]
  moods: [dark, raw, confident]
  sound: leather-clad fuzz bass, drone and back-porch gospel stomps
  kin: [The Jesus and Mary Chain, The Brian Jonestown Massacre, The Black Angels, The Kills, The Black Keys, Primal Scream, The White Stripes]
  tracks: |
    Beat the Devil's Tattoo | 2010 | Beat the Devil's Tattoo | 3 | dark, hypnotic
    Spread Your Love | 2001 | B.R.M.C. | 4 | groovy, heavy
    Ain't No Easy Way | 2005 | Howl | 4 | raw, groovy | love
- name: Cage The Elephant
  country: US
  language: en
  voice: male
  fame: 4
  genres: [alternative rock, indie rock, garage rock revival]
  moods: [energetic, bittersweet, raw]
  sound: twitchy Kentucky yelps over scuffed, sixties-tinted hooks
  kin: [The Black Keys, Arctic Monkeys, The Strokes, Foster The People, Pixies, Kings of Leon, Portugal. The Man, Reigning Sound, Jay Reatard]
  tracks: |
    Cigarette Daydreams | 2013 | Melophobia | 2 | bittersweet, nostalgic | longing, rain
    Ain't No Rest for the Wicked | 2008 | Cage the Elephant | 3 | groovy, confident | crime, money | from Borderlands
    Come a Little Closer | 2013 | Melophobia | 4 | psychedelic, anthemic
    Trouble | 2015 | Tell Me I'm Pretty | 3 | melancholic, mellow | love
    Shake Me Down | 2010 | Thank You, Happy Birthday | 4 | bittersweet, hopeful | perseverance
- name: The Kooks
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [indie rock, indie pop, post-britpop]
  moods: [sunny, playful, romantic]
  sound: breezy Brighton strumming and chewed-vowel chat-up lines
  kin: [Arctic Monkeys, The Libertines, Two Door Cinema Club, Supergrass, The Strokes, Wallows, The Wombats]
  tracks: |
    Naive | 2006 | Inside In/Inside Out | 4 | bittersweet, groovy | heartbreak
    She Moves in Her Own Way | 2006 | Inside In/Inside Out | 3 | sunny, happy | love
    Seaside | 2006 | Inside In/Inside Out | 1 | tender, romantic | sea, love
- name: Ty Segall
  country: US
  language: en
  voice: male
  fame: 3
  genres: [garage rock, psychedelic rock, garage punk, garage psych]
  moods: [noisy, raw, psychedelic]
  sound: glam sneers and scorching fuzz turned out at a furious rate
  kin: [Thee Oh Sees, Jay Reatard, King Gizzard & The Lizard Wizard, The White Stripes, Mudhoney, Reigning Sound]
  beyond: [White Fence]
  tracks: |
    Girlfriend | 2010 | Melted | 4 | raw, playful | love
    My Lady's on Fire | 2017 | Freedom's Goblin | 2 | warm, mellow
    Feel | 2014 | Manipulator | 4 | heavy, groovy
- name: Thee Oh Sees
  aliases: [Osees, Oh Sees]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [garage rock, psychedelic rock, garage punk, garage psych]
  moods: [energetic, psychedelic, noisy]
  sound: echo-drenched whoops over two drummers locked at motorik speed
  kin: [Ty Segall, King Gizzard & The Lizard Wizard, Jay Reatard, The Black Angels, Parquet Courts, Kikagaku Moyo]
  beyond: [Black Lips]
  tracks: |
    Toe Cutter - Thumb Buster | 2013 | Floating Coffin | 4 | heavy, psychedelic
    The Dream | 2011 | Carrion Crawler/The Dream | 5 | energetic, hypnotic
    Sticky Hulks | 2015 | Mutilator Defeated at Last | 2 | psychedelic, dreamy
- name: Jay Reatard
  country: US
  language: en
  voice: male
  fame: 2
  genres: [garage punk, punk rock, power pop]
  moods: [energetic, raw, angry]
  sound: frantic, paranoid Memphis pop songs done in ninety seconds
  kin: [Ty Segall, Thee Oh Sees, Reigning Sound, The Hives, Wipers, Superchunk, The Exploding Hearts]
  tracks: |
    My Shadow | 2006 | Blood Visions | 5 | energetic, tense
    It Ain't Gonna Save Me | 2009 | Watch Me Fall | 5 | energetic, bittersweet | mental health
    Always Wanting More | 2008 | | 5 | energetic, raw
- name: Reigning Sound
  country: US
  language: en
  voice: male
  fame: 1
  genres: [garage rock, garage rock revival, rock and roll]
  moods: [raw, passionate, bittersweet]
  sound: raspy Memphis soul heartbreak played like a basement dance
  kin: [The Detroit Cobras, Jay Reatard, Shannon & The Clams, The Replacements, Ty Segall, The White Stripes]
  beyond: [Oblivians]
  tracks: |
    Stormy Weather | 2002 | Time Bomb High School | 4 | raw, energetic | heartbreak
    Never Coming Home | 2014 | Shattered | 2 | bittersweet, tender | farewell
    We Repel Each Other | 2004 | Too Much Guitar | 5 | raw, noisy | heartbreak
- name: The Detroit Cobras
  country: US
  language: en
  voice: female
  fame: 2
  genres: [garage rock, garage rock revival, rock and roll]
  moods: [raw, danceable, confident]
  sound: forgotten soul sides revived by a whiskey-voiced bar band
  kin: [Reigning Sound, Shannon & The Clams, The White Stripes, The Hives, The Kills]
  beyond: [The Dirtbombs, Holly Golightly]
  tracks: |
    Cha Cha Twist | 1998 | Mink Rat or Rabbit | 4 | danceable, raw | dancing
    Shout Bama Lama | 2001 | Life, Love and Leaving | 5 | energetic, playful
    Hey Sailor | 2001 | Life, Love and Leaving | 4 | playful, groovy
- name: Shannon & The Clams
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [garage rock, doo-wop, surf rock]
  moods: [nostalgic, passionate, raw]
  sound: a huge, rasping prom-night wail over twangy oddball doo-wop
  kin: [The Detroit Cobras, Reigning Sound, Allah-Las, Ty Segall, Cindy Lee]
  beyond: [La Luz, Hunx and His Punx]
  tracks: |
    Ozma | 2013 | Dreams in the Rat House | 3 | bittersweet, nostalgic | grief
    The Boy | 2018 | Onion | 3 | bittersweet, groovy | growing up
    Sleep Talk | 2011 | Sleep Talk | 3 | raw, romantic
- name: Jet
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [rock, garage rock revival, hard rock]
  moods: [energetic, confident]
  sound: tambourine-shaking retro swagger
  kin: [The Vines, The Hives, Wolfmother, The White Stripes, Oasis, AC/DC, The Fratellis]
  tracks: |
    Are You Gonna Be My Girl | 2003 | Get Born | 5 | energetic | desire
    Look What You've Done | 2003 | Get Born | 2 | sad | heartbreak
    Cold Hard Bitch | 2003 | Get Born | 4 | confident | | explicit
- name: The Vines
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [rock, garage rock revival, alternative rock]
  moods: [raw, energetic]
  sound: two-minute tantrums beside hazy Beatles harmonies
  kin: [The Hives, Jet, Nirvana, The Strokes, The White Stripes, Black Rebel Motorcycle Club, Supergrass]
  tracks: |
    Get Free | 2002 | Highly Evolved | 5 | raw | freedom
    Ride | 2004 | Winning Days | 4 | energetic
    Outtathaway | 2002 | Highly Evolved | 5 | raw
- name: The Fratellis
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, garage rock revival]
  moods: [playful, energetic]
  sound: boozy glam stomps with wordless terrace hooks
  kin: [The Kooks, The Libertines, Kaiser Chiefs, Arctic Monkeys, The Wombats, Franz Ferdinand, Jet]
  tracks: |
    Chelsea Dagger | 2006 | Costello Music | 5 | anthemic, playful
    Whistle for the Choir | 2006 | Costello Music | 2 | romantic | love
    Flathead | 2006 | Costello Music | 5 | playful
- name: The Raconteurs
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, garage rock revival, blues rock]
  moods: [raw, energetic]
  sound: power-pop craft colliding with squealing blues guitar
  kin: [The White Stripes, Jack White, The Black Keys, The Kills, Led Zeppelin, Cage The Elephant, Queens of the Stone Age]
  tracks: |
    Steady, As She Goes | 2006 | Broken Boy Soldiers | 4 | groovy
    Salute Your Solution | 2008 | Consolers of the Lonely | 5 | raw
    Carolina Drama | 2008 | Consolers of the Lonely | 3 | dark | storytelling
- name: Jack White
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, blues rock, garage rock]
  moods: [raw, confident]
  sound: yelping preacher blues through an octave pedal
  kin: [The White Stripes, The Raconteurs, The Black Keys, The Kills, Gary Clark Jr., Ty Segall, Led Zeppelin, Reigning Sound]
  tracks: |
    Lazaretto | 2014 | Lazaretto | 4 | groovy, raw
    Love Interruption | 2012 | Blunderbuss | 2 | dark | love
    Sixteen Saltines | 2012 | Blunderbuss | 5 | raw
- name: The Last Shadow Puppets
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, baroque pop, indie rock]
  moods: [cinematic, lush]
  sound: galloping sixties melodrama with spy-film strings
  kin: [Arctic Monkeys, Scott Walker, The Coral, Lee Hazlewood, The Walker Brothers, Pulp, The Libertines]
  tracks: |
    The Age of the Understatement | 2008 | The Age of the Understatement | 4 | cinematic
    My Mistakes Were Made for You | 2008 | The Age of the Understatement | 2 | lush
    Sweet Dreams, TN | 2016 | Everything You've Come to Expect | 3 | passionate | love | explicit
- name: The Vaccines
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, garage rock revival]
  moods: [energetic, bittersweet]
  sound: short, reverb-soaked rushes of romantic failure
  kin: [The Strokes, The Wombats, The Kooks, The Libertines, Arctic Monkeys, Ramones, The Maccabees]
  tracks: |
    If You Wanna | 2011 | What Did You Expect from The Vaccines? | 5 | energetic | heartbreak
    Post Break-Up Sex | 2011 | What Did You Expect from The Vaccines? | 3 | bittersweet | heartbreak
    I Always Knew | 2012 | Come of Age | 4 | romantic | love
