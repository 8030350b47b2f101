- name: Fleetwood Mac
  country: GB
  language: en
  voice: mixed
  fame: 5
  genres: [rock, pop rock, soft rock, classic rock]
  moods: [bittersweet, warm, dreamy]
  sound: three songwriters airing their breakups over a silky, unshakeable groove
  kin: [Stevie Nicks, Eagles, Tom Petty, Heart, Linda Ronstadt, Carly Simon, HAIM, Ned Doheny, Fanny]
  tracks: |
    Dreams | 1977 | Rumours | 3 | dreamy, mellow | heartbreak | voice female
    The Chain | 1977 | Rumours | 4 | tense, anthemic | heartbreak
    Don't Stop | 1977 | Rumours | 4 | uplifting, hopeful | perseverance
    Everywhere | 1987 | Tango in the Night | 3 | happy, romantic | love | voice female
    Go Your Own Way | 1977 | Rumours | 4 | passionate, energetic | heartbreak | voice male
    Landslide | 1975 | Fleetwood Mac | 1 | reflective, tender | growing up | voice female
    Rhiannon | 1975 | Fleetwood Mac | 3 | hypnotic, nocturnal | fantasy | voice female
    Silver Springs | 1976 | | 3 | passionate, bittersweet | heartbreak | voice female
    Albatross | 1968 | | 1 | calm, dreamy | | instrumental; genre blues rock
    Storms | 1979 | Tusk | 1 | sad, tender | heartbreak | deep; voice female
    That's All for Everyone | 1979 | Tusk | 2 | dreamy, lush | | deep; voice male
- name: Eagles
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, soft rock, country rock, classic rock]
  moods: [mellow, warm, reflective]
  sound: flawless desert harmonies and jaded tales of California excess
  kin: [Jackson Browne, Fleetwood Mac, America, The Doobie Brothers, Linda Ronstadt, Joe Walsh, Little River Band, Gene Clark, The Outlaws]
  tracks: |
    Hotel California | 1976 | Hotel California | 3 | nocturnal, epic | storytelling
    Take It Easy | 1972 | Eagles | 3 | sunny, warm | road
    Desperado | 1973 | Desperado | 1 | melancholic, tender | loneliness
    Life in the Fast Lane | 1976 | Hotel California | 4 | groovy, confident | addiction
    One of These Nights | 1975 | One of These Nights | 3 | groovy, nocturnal | desire
    Peaceful Easy Feeling | 1972 | Eagles | 2 | mellow, warm | love
    Please Come Home for Christmas | 1978 | | 2 | bittersweet, warm | christmas
    The Last Resort | 1976 | Hotel California | 2 | epic, melancholic | history, nature | deep
    Bitter Creek | 1973 | Desperado | 2 | hypnotic, reflective | | deep
- name: Steely Dan
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, jazz rock, soft rock, yacht rock]
  moods: [smooth, groovy, complex]
  sound: sardonic lowlife stories set to immaculate jazz chords
  kin: [The Doobie Brothers, Boz Scaggs, Michael McDonald, Pages, TOTO, Marc Jordan, Dane Donohue]
  tracks: |
    Do It Again | 1972 | Can't Buy a Thrill | 3 | groovy, hypnotic | addiction
    Reelin' In the Years | 1972 | Can't Buy a Thrill | 4 | energetic, sunny | heartbreak
    Dirty Work | 1972 | Can't Buy a Thrill | 2 | mellow, bittersweet | love
    Peg | 1977 | Aja | 4 | groovy, sunny
    Deacon Blues | 1977 | Aja | 3 | smooth, bittersweet | music, drinking
    Kid Charlemagne | 1976 | The Royal Scam | 4 | groovy, complex | crime
    Any Major Dude Will Tell You | 1974 | Pretzel Logic | 2 | warm, mellow | friendship | deep
    Glamour Profession | 1980 | Gaucho | 3 | smooth, nocturnal | crime, city | deep
- name: The Doobie Brothers
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, soft rock, classic rock, yacht rock]
  moods: [sunny, groovy]
  sound: chugging biker-bar harmonies that mellowed into keyboard soul
  kin: [Michael McDonald, Eagles, Steely Dan, Little Feat, Steve Miller Band, Kenny Loggins, Ambrosia, Pages]
  tracks: |
    What a Fool Believes | 1978 | Minute by Minute | 4 | smooth, bittersweet, danceable | longing
    Listen to the Music | 1972 | Toulouse Street | 3 | sunny, uplifting | music
    Long Train Runnin' | 1973 | The Captain and Me | 4 | groovy, energetic | love
    Black Water | 1974 | What Were Once Vices Are Now Habits | 2 | warm, mellow | nature
    China Grove | 1973 | The Captain and Me | 4 | energetic, confident
- name: Daryl Hall & John Oates
  aliases: [Hall & Oates]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, pop rock, blue-eyed soul, soft rock]
  moods: [smooth, groovy, happy]
  sound: Philadelphia soul harmonies snapped onto bright new-wave hooks
  kin: [Michael McDonald, Todd Rundgren, Boz Scaggs, Kenny Loggins, TOTO, Young Gun Silver Fox]
  tracks: |
    You Make My Dreams | 1980 | Voices | 4 | happy, danceable | love | from (500) Days of Summer
    Rich Girl | 1976 | Bigger Than Both of Us | 3 | groovy, playful | money
    Maneater | 1982 | H2O | 4 | groovy, nocturnal | desire
    Out of Touch | 1984 | Big Bam Boom | 4 | danceable, anthemic | heartbreak
    Sara Smile | 1975 | Daryl Hall & John Oates | 2 | smooth, romantic | love
- name: TOTO
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, soft rock, aor, yacht rock]
  moods: [smooth, anthemic]
  sound: session aces polishing shuffle grooves and sky-high choruses
  kin: [Journey, Chicago, Boz Scaggs, Airplay, Steely Dan, Foreigner, Pages]
  tracks: |
    Africa | 1982 | Toto IV | 3 | uplifting, anthemic | longing, rain
    Hold the Line | 1978 | Toto | 4 | anthemic, energetic | love
    Rosanna | 1982 | Toto IV | 4 | groovy, uplifting | longing
    Georgy Porgy | 1978 | Toto | 3 | smooth, groovy | love | with Cheryl Lynn
    I Won't Hold You Back | 1982 | Toto IV | 2 | sad, lush | heartbreak
- name: Chicago
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, soft rock, jazz rock]
  moods: [warm, romantic]
  instruments: [brass]
  sound: a punchy horn section, then satin power ballads
  kin: [TOTO, The Doobie Brothers, Steely Dan, Ambrosia, Little River Band, REO Speedwagon]
  tracks: |
    If You Leave Me Now | 1976 | Chicago X | 2 | tender, lush | heartbreak
    25 or 6 to 4 | 1970 | Chicago | 5 | energetic, groovy | night
    Saturday in the Park | 1972 | Chicago V | 3 | sunny, happy | summer
    You're the Inspiration | 1984 | Chicago 17 | 2 | romantic, lush | love
    Hard to Say I'm Sorry | 1982 | Chicago 16 | 2 | tender, bittersweet | love
- name: America
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, soft rock, folk rock]
  moods: [mellow, sunny]
  sound: breezy major-seventh strumming and hazy highway harmonies
  kin: [Bread, Seals and Crofts, Eagles, "Crosby, Stills, Nash & Young", James Taylor, Little River Band, Gene Clark, Judee Sill]
  tracks: |
    A Horse with No Name | 1971 | America | 2 | hypnotic, mellow | travel, nature
    Ventura Highway | 1972 | Homecoming | 3 | sunny, warm | road
    Sister Golden Hair | 1975 | Hearts | 3 | sunny, bittersweet | love
    Tin Man | 1974 | Holiday | 2 | mellow, dreamy
- name: Bread
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, soft rock, pop rock]
  moods: [tender, romantic]
  sound: feather-soft love songs in a high, gentle tenor
  kin: [America, Seals and Crofts, Carpenters, James Taylor, Jim Croce, Ambrosia]
  tracks: |
    Make It with You | 1970 | On the Waters | 2 | romantic, mellow | love
    Everything I Own | 1972 | Baby I'm-a Want You | 2 | tender, sad | grief
    If | 1971 | Manna | 1 | romantic, dreamy | love
- name: Supertramp
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, progressive pop, art rock]
  moods: [bittersweet, playful]
  sound: hammered Wurlitzer, saxophone and high-voiced doubts about growing up
  kin: [Electric Light Orchestra, 10cc, The Alan Parsons Project, Genesis, Styx, Gerry Rafferty, Ambrosia, Pages]
  tracks: |
    The Logical Song | 1979 | Breakfast in America | 3 | bittersweet, quirky | growing up, identity
    Breakfast in America | 1979 | Breakfast in America | 3 | playful, quirky | travel
    Goodbye Stranger | 1979 | Breakfast in America | 3 | uplifting, groovy | farewell
    Give a Little Bit | 1977 | Even in the Quietest Moments... | 3 | warm, uplifting | love
    School | 1974 | Crime of the Century | 3 | tense, complex | growing up
- name: 10cc
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, art pop, soft rock, progressive pop]
  moods: [quirky, lush]
  sound: clever-clever pastiche and mountains of looped voices
  kin: [Supertramp, Electric Light Orchestra, Paul McCartney, Steely Dan, Todd Rundgren, Queen]
  tracks: |
    I'm Not in Love | 1975 | The Original Soundtrack | 1 | dreamy, ethereal | love
    Dreadlock Holiday | 1978 | Bloody Tourists | 3 | groovy, funny | travel
    The Things We Do for Love | 1976 | Deceptive Bends | 3 | happy, sunny | love
- name: Christopher Cross
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, soft rock, yacht rock]
  moods: [smooth, calm]
  sound: a featherweight tenor gliding over glassy studio sheen
  kin: [Michael McDonald, Kenny Loggins, Ambrosia, TOTO, Little River Band, Pages]
  tracks: |
    Sailing | 1979 | Christopher Cross | 1 | calm, dreamy | sea, freedom
    Ride Like the Wind | 1979 | Christopher Cross | 4 | smooth, energetic | road, crime
    Arthur's Theme (Best That You Can Do) | 1981 | | 2 | romantic, smooth | city, love | from Arthur
- name: Kenny Loggins
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, soft rock, yacht rock, pop rock]
  moods: [uplifting, smooth]
  sound: breathy marina soul and fist-pumping film themes
  kin: [Michael McDonald, Christopher Cross, The Doobie Brothers, TOTO, Daryl Hall & John Oates, Survivor, Ambrosia, Pages]
  tracks: |
    Footloose | 1984 | Footloose | 5 | danceable, happy | dancing | from Footloose
    Danger Zone | 1986 | Top Gun | 5 | energetic, anthemic | | from Top Gun
    This Is It | 1979 | Keep the Fire | 3 | smooth, uplifting | perseverance
    Heart to Heart | 1982 | High Adventure | 3 | smooth, groovy | love
- name: Michael McDonald
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, soft rock, yacht rock, blue-eyed soul]
  moods: [smooth, passionate]
  sound: a husky, bearded soul baritone over syncopated electric piano
  kin: [The Doobie Brothers, Kenny Loggins, Boz Scaggs, Christopher Cross, Steely Dan, Pages]
  tracks: |
    I Keep Forgettin' (Every Time You're Near) | 1982 | If That's What It Takes | 3 | smooth, groovy | heartbreak
    Sweet Freedom | 1986 | | 4 | uplifting, danceable | freedom
    I Can Let Go Now | 1982 | If That's What It Takes | 1 | sad, tender | heartbreak
- name: Boz Scaggs
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soft rock, blue-eyed soul, yacht rock]
  moods: [smooth, groovy]
  sound: silk-suited soul with slap bass and a throaty croon
  kin: [Steely Dan, Michael McDonald, TOTO, Ned Doheny, Daryl Hall & John Oates, Bobby Caldwell]
  tracks: |
    Lowdown | 1976 | Silk Degrees | 3 | groovy, smooth
    Lido Shuffle | 1976 | Silk Degrees | 4 | energetic, happy | crime
    Harbor Lights | 1976 | Silk Degrees | 1 | nocturnal, smooth | sea
- name: Gerry Rafferty
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, soft rock, folk rock]
  moods: [mellow, reflective]
  sound: weary, double-tracked Scottish murmur and one towering saxophone
  kin: [Dire Straits, Supertramp, Paul McCartney, Little River Band, America, Al Stewart]
  tracks: |
    Baker Street | 1978 | City to City | 3 | nocturnal, bittersweet | city, drinking
    Right Down the Line | 1978 | City to City | 3 | warm, romantic | love
    Night Owl | 1979 | Night Owl | 3 | nocturnal, mellow | loneliness
- name: Seals and Crofts
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, soft rock, folk rock]
  moods: [mellow, sunny]
  sound: reedy harmonies and mandolin drifting through the screen door
  kin: [America, Bread, Ambrosia, Little River Band, James Taylor, Kenny Loggins]
  tracks: |
    Summer Breeze | 1972 | Summer Breeze | 2 | mellow, warm | summer, home
    Diamond Girl | 1973 | Diamond Girl | 3 | smooth, groovy | love
    Hummingbird | 1972 | Summer Breeze | 2 | spiritual, lush | faith
- name: Ambrosia
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, soft rock, yacht rock]
  moods: [smooth, romantic]
  sound: former prog players pleading in velvet falsetto
  kin: [Pages, Christopher Cross, Michael McDonald, Little River Band, The Alan Parsons Project, TOTO]
  tracks: |
    Biggest Part of Me | 1980 | One Eighty | 3 | smooth, romantic | love
    How Much I Feel | 1978 | Life Beyond L.A. | 2 | smooth, bittersweet | longing
    Holdin' On to Yesterday | 1975 | Ambrosia | 2 | mellow, nostalgic | longing
- name: Little River Band
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [rock, soft rock, yacht rock]
  moods: [smooth, nostalgic]
  sound: spotless Melbourne harmonies made for evening drives
  kin: [Eagles, America, Ambrosia, The Doobie Brothers, Christopher Cross, Chicago]
  tracks: |
    Reminiscing | 1978 | Sleeper Catcher | 3 | smooth, nostalgic | love
    Cool Change | 1979 | First Under the Wire | 2 | reflective, uplifting | sea, freedom
    Lonesome Loser | 1979 | First Under the Wire | 3 | anthemic, bittersweet | loneliness
- name: Ned Doheny
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soft rock, yacht rock, blue-eyed soul]
  moods: [smooth, sunny, groovy]
  sound: sun-bleached acoustic funk from Laurel Canyon
  kin: [Boz Scaggs, Young Gun Silver Fox, Pages, Steely Dan, Dane Donohue, Jackson Browne]
  tracks: |
    Get It Up for Love | 1976 | Hard Candy | 3 | groovy, smooth | desire
    A Love of Your Own | 1976 | Hard Candy | 2 | smooth, mellow | love
    To Prove My Love | 1979 | Prone | 3 | groovy, sunny | love
- name: Pages
  country: US
  language: en
  voice: male
  fame: 1
  genres: [soft rock, yacht rock, jazz rock]
  moods: [smooth, complex]
  sound: fusion-grade chords and airtight harmonies from future Mr. Mister singers
  kin: [Steely Dan, Airplay, Marc Jordan, Ambrosia, TOTO, Michael McDonald]
  tracks: |
    You Need a Hero | 1981 | Pages | 3 | smooth, groovy | love
    Who's Right, Who's Wrong | 1979 | Future Street | 2 | smooth, bittersweet | love
    O.C.O.E. (Official Cat of the Eighties) | 1981 | Pages | 4 | groovy, complex
- name: Airplay
  country: US
  language: en
  voice: male
  fame: 1
  genres: [soft rock, aor, yacht rock]
  moods: [smooth, energetic]
  sound: David Foster and Jay Graydon stacking guitars and stratospheric voices
  kin: [TOTO, Pages, Chicago, Marc Jordan, Christopher Cross]
  tracks: |
    Nothin' You Can Do About It | 1980 | Airplay | 4 | groovy, sunny | love
    Stranded | 1980 | Airplay | 4 | energetic, anthemic
    Should We Carry On | 1980 | Airplay | 2 | tender, smooth | heartbreak
- name: Marc Jordan
  country: CA
  language: en
  voice: male
  fame: 1
  genres: [soft rock, yacht rock, singer-songwriter]
  moods: [smooth, nocturnal]
  sound: wry postcards from the marina with top-dollar session gloss
  kin: [Steely Dan, Pages, Dane Donohue, Boz Scaggs, Airplay]
  tracks: |
    Marina del Rey | 1978 | Mannequin | 3 | sunny, smooth | sea
    I'm a Camera | 1979 | Blue Desert | 3 | groovy, smooth
    Generalities | 1979 | Blue Desert | 3 | smooth, groovy
- name: Young Gun Silver Fox
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [soft rock, yacht rock, blue-eyed soul]
  moods: [sunny, smooth]
  sound: 1978 Los Angeles lovingly rebuilt in present-day London
  kin: [Ned Doheny, Daryl Hall & John Oates, The Doobie Brothers, America, Pages, Ambrosia]
  tracks: |
    You Can Feel It | 2015 | West End Coast | 3 | sunny, warm | road
    Midnight in Richmond | 2018 | AM Waves | 3 | mellow, warm | night
    Kids | 2020 | Canyons | 3 | groovy, nostalgic
- name: Dane Donohue
  country: US
  language: en
  voice: male
  fame: 1
  genres: [soft rock, yacht rock, singer-songwriter]
  moods: [smooth, mellow]
  sound: canyon balladry meeting jazz chords on a long-lost debut
  kin: [Ned Doheny, Marc Jordan, Steely Dan, Eagles, Pages]
  tracks: |
    Casablanca | 1978 | Dane Donohue | 3 | smooth, nocturnal
    Woman | 1978 | Dane Donohue | 3 | mellow, warm | love
    Can't Be Seen | 1978 | Dane Donohue | 3 | groovy, smooth
- name: Stevie Nicks
  country: US
  language: en
  voice: female
  fame: 4
  genres: [rock, pop rock, soft rock]
  moods: [passionate, nocturnal]
  sound: a husky, shawl-twirling rasp full of doves and omens
  kin: [Fleetwood Mac, Tom Petty, Heart, Pat Benatar, Linda Ronstadt, Carly Simon, Ned Doheny, Fanny]
  tracks: |
    Edge of Seventeen | 1981 | Bella Donna | 4 | passionate, anthemic | grief
    Stand Back | 1983 | The Wild Heart | 4 | danceable, confident | heartbreak
    Leather and Lace | 1981 | Bella Donna | 2 | tender, romantic | love | with Don Henley; voice mixed
    Stop Draggin' My Heart Around | 1981 | Bella Donna | 3 | groovy, tense | heartbreak | with Tom Petty; voice mixed
    Rooms on Fire | 1989 | The Other Side of the Mirror | 3 | dreamy, romantic | longing
- name: Journey
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, arena rock, aor, classic rock]
  moods: [anthemic, uplifting, passionate]
  sound: a soaring soul tenor and hopeful choruses built for stadiums
  kin: [Foreigner, Boston, REO Speedwagon, Survivor, Styx, TOTO, Strangeways]
  tracks: |
    Don't Stop Believin' | 1981 | Escape | 4 | anthemic, uplifting | perseverance
    Separate Ways (Worlds Apart) | 1983 | Frontiers | 4 | passionate, epic | heartbreak
    Any Way You Want It | 1980 | Departure | 5 | happy, energetic | desire
    Faithfully | 1983 | Frontiers | 2 | romantic, anthemic | love, road
    Open Arms | 1981 | Escape | 2 | romantic, tender | love
    Wheel in the Sky | 1978 | Infinity | 4 | anthemic,passionate | road
    Lights | 1978 | Infinity | 2 | warm,nostalgic | city,home
    Still They Ride | 1981 | Escape | 2 | nostalgic, nocturnal | growing up | deep
- name: Boston
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, arena rock, hard rock, classic rock]
  moods: [uplifting, anthemic]
  sound: gleaming basement-built guitar harmonies and stratospheric vocals
  kin: [Journey, Foreigner, Kansas, Styx, REO Speedwagon, New England]
  tracks: |
    More Than a Feeling | 1976 | Boston | 4 | anthemic, nostalgic | music, longing
    Peace of Mind | 1976 | Boston | 4 | uplifting, energetic | work
    Foreplay / Long Time | 1976 | Boston | 4 | epic, energetic | farewell
    Amanda | 1986 | Third Stage | 2 | romantic, tender | love
- name: Foreigner
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, arena rock, aor, hard rock]
  moods: [anthemic, passionate]
  sound: hard-edged radio riffs and gospel-sized ballads
  kin: [Journey, REO Speedwagon, Bad Company, Survivor, Boston, FM]
  tracks: |
    I Want to Know What Love Is | 1984 | Agent Provocateur | 2 | passionate, romantic | longing
    Cold as Ice | 1977 | Foreigner | 4 | tense, anthemic | heartbreak
    Juke Box Hero | 1981 | 4 | 4 | anthemic, triumphant | music
    Waiting for a Girl Like You | 1981 | 4 | 2 | dreamy, romantic | love
- name: REO Speedwagon
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, arena rock, aor]
  moods: [romantic, anthemic]
  sound: earnest Midwestern power ballads with squealing Les Paul breaks
  kin: [Journey, Styx, Foreigner, Survivor, Boston, Chicago, FM, Strangeways]
  tracks: |
    Keep On Loving You | 1980 | Hi Infidelity | 3 | romantic, anthemic | love
    Can't Fight This Feeling | 1984 | Wheels Are Turnin' | 2 | romantic, passionate | love
    Take It on the Run | 1980 | Hi Infidelity | 3 | bittersweet, anthemic | heartbreak
    Roll with the Changes | 1978 | | 4 | uplifting, energetic | perseverance
- name: Styx
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, arena rock, progressive rock]
  moods: [epic, anthemic]
  sound: show-tune pomp with whirling synthesizers and piercing harmonies
  kin: [Kansas, REO Speedwagon, Journey, Boston, Queen, New England]
  tracks: |
    Come Sail Away | 1977 | The Grand Illusion | 3 | epic, uplifting | sea, space
    Renegade | 1978 | Pieces of Eight | 4 | energetic, tense | crime
    Mr. Roboto | 1983 | Kilroy Was Here | 4 | quirky, energetic | technology
- name: Kansas
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, progressive rock, arena rock]
  moods: [epic, reflective]
  instruments: [violin]
  sound: heartland prog with violin and spiritual searching
  kin: [Styx, Boston, Rush, Yes, Journey, Asia, New England, Ambrosia]
  tracks: |
    Carry On Wayward Son | 1976 | Leftoverture | 4 | anthemic, epic | perseverance | from Supernatural
    Dust in the Wind | 1977 | Point of Know Return | 1 | melancholic, reflective | death
    Point of Know Return | 1977 | Point of Know Return | 4 | energetic, complex | sea
    The Wall | 1976 | Leftoverture | 3 | epic, reflective | faith
- name: Survivor
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, arena rock, aor]
  moods: [triumphant, anthemic]
  sound: punchy training-montage rock with clenched-fist choruses
  kin: [Journey, Foreigner, REO Speedwagon, FM, Asia, Strangeways]
  tracks: |
    Eye of the Tiger | 1982 | Eye of the Tiger | 4 | triumphant, confident | perseverance | from Rocky III
    Burning Heart | 1985 | | 4 | anthemic, triumphant | perseverance | from Rocky IV
    The Search Is Over | 1984 | Vital Signs | 2 | romantic, passionate | love
- name: Bon Jovi
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, arena rock, glam metal, hard rock]
  moods: [anthemic, uplifting, passionate]
  sound: big-haired New Jersey underdog anthems with key-change choruses
  kin: [Def Leppard, Bryan Adams, Journey, Aerosmith, Guns N' Roses, FM]
  tracks: |
    Livin' on a Prayer | 1986 | Slippery When Wet | 5 | anthemic, uplifting | perseverance, love
    You Give Love a Bad Name | 1986 | Slippery When Wet | 5 | anthemic, energetic | heartbreak
    It's My Life | 2000 | Crush | 4 | anthemic, confident | self-belief
    Wanted Dead or Alive | 1986 | Slippery When Wet | 3 | cinematic, confident | road
    Always | 1994 | Cross Road | 3 | passionate, romantic | heartbreak
    Runaway | 1984 | Bon Jovi | 5 | energetic,tense | growing up
    Bed of Roses | 1992 | Keep the Faith | 2 | romantic,passionate | longing
    Dry County | 1992 | Keep the Faith | 3 | epic, melancholic | work | deep
- name: Def Leppard
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, hard rock, glam metal, arena rock]
  moods: [anthemic, energetic]
  sound: hundred-layer gang vocals over chrome-plated glam riffs
  kin: [Bon Jovi, Van Halen, Journey, Sweet, Bryan Adams, Mötley Crüe, FM, Strangeways]
  tracks: |
    Pour Some Sugar on Me | 1987 | Hysteria | 4 | anthemic, confident | desire
    Hysteria | 1987 | Hysteria | 3 | dreamy, romantic | desire
    Photograph | 1983 | Pyromania | 4 | anthemic, energetic | longing
    Love Bites | 1987 | Hysteria | 2 | passionate, sad | heartbreak
- name: Bryan Adams
  country: CA
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, arena rock, soft rock]
  moods: [anthemic, romantic]
  sound: raspy, white-T-shirt rock and slow-dance film ballads
  kin: [Bon Jovi, John Mellencamp, Rod Stewart, Def Leppard, Foreigner, Bruce Springsteen, FM, Strangeways]
  tracks: |
    Summer of '69 | 1984 | Reckless | 4 | nostalgic, anthemic | summer, growing up
    Heaven | 1983 | Reckless | 2 | romantic, passionate | love
    (Everything I Do) I Do It for You | 1991 | Waking Up the Neighbours | 2 | romantic, tender | love | from Robin Hood: Prince of Thieves
    Run to You | 1984 | Reckless | 4 | nocturnal, passionate | desire
- name: Pat Benatar
  country: US
  language: en
  voice: female
  fame: 4
  genres: [rock, pop rock, hard rock, arena rock]
  moods: [confident, anthemic]
  sound: classically trained lungs throwing punches over sharp guitar
  kin: [Heart, Joan Jett & The Blackhearts, Stevie Nicks, Foreigner, Suzi Quatro, Blondie, Fanny]
  tracks: |
    Hit Me with Your Best Shot | 1980 | Crimes of Passion | 4 | confident, energetic | self-belief
    Love Is a Battlefield | 1983 | Live from Earth | 4 | passionate, danceable | love
    Heartbreaker | 1979 | In the Heat of the Night | 5 | energetic, angry | heartbreak
    We Belong | 1984 | Tropico | 3 | uplifting, anthemic | love
- name: Meat Loaf
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, hard rock, arena rock]
  moods: [epic, passionate]
  sound: Wagnerian teenage melodrama with motorbikes and pounding piano
  kin: [Queen, Bruce Springsteen, Alice Cooper, Styx, Bon Jovi, Bonnie Tyler, Jobriath]
  tracks: |
    I'd Do Anything for Love (But I Won't Do That) | 1993 | Bat Out of Hell II: Back into Hell | 4 | epic, passionate | love
    Bat Out of Hell | 1977 | Bat Out of Hell | 5 | epic, energetic | road, death
    Paradise by the Dashboard Light | 1977 | Bat Out of Hell | 4 | funny, epic | desire, storytelling | voice mixed
    Two Out of Three Ain't Bad | 1977 | Bat Out of Hell | 2 | bittersweet, lush | heartbreak
- name: Asia
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, arena rock, aor, progressive rock]
  moods: [anthemic, epic]
  sound: prog veterans compressing their fanfares into radio singles
  kin: [Yes, Kansas, TOTO, Journey, Styx, Survivor]
  tracks: |
    Heat of the Moment | 1982 | Asia | 4 | anthemic, nostalgic | love
    Only Time Will Tell | 1982 | Asia | 3 | epic, bittersweet | heartbreak
    Don't Cry | 1983 | Alpha | 4 | uplifting, anthemic | love
- name: Strangeways
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [rock, aor, arena rock]
  moods: [passionate, anthemic]
  sound: spacious Scottish melodic rock with a yearning American tenor
  kin: [Journey, FM, Survivor, Foreigner, TOTO]
  tracks: |
    Where Do We Go from Here | 1987 | Native Sons | 4 | anthemic, passionate | love
    Only a Fool | 1987 | Native Sons | 3 | passionate, bittersweet | heartbreak
    Love Lies Dying | 1989 | Walk in the Fire | 3 | atmospheric, passionate | heartbreak
- name: FM
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [rock, aor, hard rock]
  moods: [anthemic, romantic]
  sound: soulful British singing over bright eighties keyboards
  kin: [Strangeways, Foreigner, Survivor, Journey, Bon Jovi]
  tracks: |
    That Girl | 1986 | Indiscreet | 4 | anthemic, energetic | heartbreak
    Frozen Heart | 1986 | Indiscreet | 2 | passionate, sad | heartbreak
    Bad Luck | 1989 | Tough It Out | 4 | anthemic, energetic | heartbreak
- name: New England
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, aor, arena rock]
  moods: [lush, anthemic]
  sound: Mellotron-drenched pomp rock with power-pop sweetness
  kin: [Boston, Styx, Electric Light Orchestra, Cheap Trick, Asia]
  tracks: |
    Don't Ever Wanna Lose Ya | 1979 | New England | 4 | anthemic, passionate | love
    Hello, Hello, Hello | 1979 | New England | 4 | uplifting, lush
    Explorer Suite | 1980 | Explorer Suite | 3 | epic, complex | space
- name: Neil Diamond
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, soft rock, singer-songwriter]
  moods: [warm, anthemic]
  sound: a gravelly, sequinned baritone leading three-chord singalongs
  kin: [Glen Campbell, Kenny Rogers, Gordon Lightfoot, Billy Joel, Elvis Presley, Carole King, Mickey Newbury, Tim Hardin]
  tracks: |
    Sweet Caroline | 1969 | | 3 | happy, anthemic | love
    Cracklin' Rosie | 1970 | Tap Root Manuscript | 4 | happy, warm | drinking
    Solitary Man | 1966 | | 3 | lonely, reflective | heartbreak
    I Am... I Said | 1971 | Stones | 2 | lonely, passionate | identity
- name: Jimmy Buffett
  country: US
  language: en
  voice: male
  fame: 4
  genres: [soft rock, country rock, singer-songwriter]
  moods: [sunny, mellow, funny]
  sound: barefoot beach-bar yarns with steel drums
  kin: [Kenny Chesney, Zac Brown Band, James Taylor, Jim Croce, Eagles, Little Feat, Willis Alan Ramsey, Bobby Charles]
  tracks: |
    Margaritaville | 1977 | Changes in Latitudes, Changes in Attitudes | 3 | sunny, mellow | drinking, summer
    Come Monday | 1974 | Living and Dying in 3/4 Time | 2 | tender, warm | longing
    Cheeseburger in Paradise | 1978 | Son of a Son of a Sailor | 4 | funny, happy
    A Pirate Looks at Forty | 1974 | A1A | 2 | reflective, nostalgic | sea
- name: Huey Lewis & The News
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, new wave]
  moods: [happy, energetic]
  sound: horn-punched bar-band rock with doo-wop harmonies
  kin: [Daryl Hall & John Oates, Kenny Loggins, Bryan Adams, Phil Collins, Nick Lowe, Marshall Crenshaw]
  tracks: |
    The Power of Love | 1985 | | 4 | uplifting,energetic | love | from Back to the Future
    Hip to Be Square | 1986 | Fore! | 4 | playful,energetic | | from American Psycho
    If This Is It | 1983 | Sports | 3 | sunny,bittersweet | heartbreak
    Stuck with You | 1986 | Fore! | 3 | happy,warm | love
- name: Steve Winwood
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, pop rock, blue-eyed soul]
  moods: [uplifting, smooth]
  sound: a high soul cry over glossy synths and Hammond organ
  kin: [Traffic, Phil Collins, Peter Gabriel, Eric Clapton, Michael McDonald, Terry Reid]
  tracks: |
    Higher Love | 1986 | Back in the High Life | 4 | uplifting,danceable | love
    Valerie | 1982 | Talking Back to the Night | 4 | nostalgic,uplifting | longing
    While You See a Chance | 1980 | Arc of a Diver | 3 | hopeful,warm | perseverance
- name: Chris Isaak
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, roots rock, rockabilly]
  moods: [lonely, sensual]
  sound: a lovelorn croon in pools of twanging reverb
  kin: [Roy Orbison, Elvis Presley, Orville Peck, Mazzy Star, Lee Hazlewood, Sanford Clark]
  tracks: |
    Wicked Game | 1989 | Heart Shaped World | 2 | sensual,lonely | longing | from Wild at Heart
    Baby Did a Bad Bad Thing | 1995 | Forever Blue | 3 | dark,sensual | heartbreak
    Blue Hotel | 1987 | Chris Isaak | 3 | lonely,nocturnal | loneliness
- name: Don Henley
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, soft rock, pop rock]
  moods: [reflective, bittersweet]
  sound: sandy-voiced disillusion on sleek eighties rock
  kin: [Eagles, Jackson Browne, Bruce Hornsby, Stevie Nicks, Tom Petty, Steve Winwood, Joe Walsh, Marc Jordan]
  tracks: |
    The Boys of Summer | 1984 | Building the Perfect Beast | 4 | nostalgic | summer
    The End of the Innocence | 1989 | The End of the Innocence | 2 | reflective | growing up
    Dirty Laundry | 1982 | I Can't Stand Still | 3 | groovy | protest
- name: Bruce Hornsby
  aliases: [Bruce Hornsby & The Range]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, soft rock, piano rock, heartland rock]
  moods: [reflective, warm]
  sound: rippling jazz piano on small-town social ballads
  kin: [Don Henley, Jackson Browne, Billy Joel, Steve Winwood, Grateful Dead, Huey Lewis & The News, The War On Drugs]
  tracks: |
    The Way It Is | 1986 | The Way It Is | 3 | reflective | protest
    Mandolin Rain | 1986 | The Way It Is | 2 | bittersweet | heartbreak, rain
    The Valley Road | 1988 | Scenes from the Southside | 4 | warm | storytelling
- name: Robert Palmer
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, blue-eyed soul]
  moods: [confident, groovy]
  sound: tailored cool over thumping riffs and island funk
  kin: [Steve Winwood, INXS, Huey Lewis & The News, Peter Gabriel, Duran Duran, Daryl Hall & John Oates, Little Feat, Ned Doheny]
  tracks: |
    Addicted to Love | 1985 | Riptide | 4 | confident | desire
    Simply Irresistible | 1988 | Heavy Nova | 4 | energetic | desire
    Johnny and Mary | 1980 | Clues | 3 | melancholic | love
- name: Eddie Money
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, aor, pop rock]
  moods: [anthemic, romantic]
  sound: husky blue-collar come-ons with saxophone
  kin: [Bryan Adams, Rick Springfield, Loverboy, Foreigner, REO Speedwagon, Huey Lewis & The News, Bob Seger]
  tracks: |
    Take Me Home Tonight | 1986 | Can't Hold Back | 4 | anthemic | desire
    Two Tickets to Paradise | 1977 | Eddie Money | 4 | uplifting | travel
    Baby Hold On | 1977 | Eddie Money | 3 | warm | love
- name: Rick Springfield
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [rock, pop rock, power pop]
  moods: [energetic, passionate]
  sound: jealous, tightly wound guitar pop
  kin: [Bryan Adams, Eddie Money, Loverboy, The Cars, Cheap Trick, Pat Benatar, Survivor]
  tracks: |
    Jessie's Girl | 1981 | Working Class Dog | 4 | energetic | longing
    Don't Talk to Strangers | 1982 | Success Hasn't Spoiled Me Yet | 3 | tense | love
    Love Somebody | 1984 | Hard to Hold | 4 | anthemic | love
- name: Loverboy
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [rock, aor, arena rock]
  moods: [energetic, anthemic]
  sound: cowbell, headbands and clocking-off choruses
  kin: [Night Ranger, Foreigner, Survivor, Eddie Money, Journey, Bryan Adams, REO Speedwagon]
  tracks: |
    Working for the Weekend | 1981 | Get Lucky | 5 | energetic | work
    Turn Me Loose | 1980 | Loverboy | 4 | confident | freedom
    Lovin' Every Minute of It | 1985 | Lovin' Every Minute of It | 4 | anthemic
- name: Night Ranger
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, aor, hard rock]
  moods: [anthemic, energetic]
  sound: duelling guitar heroics and prom-night ballads
  kin: [Loverboy, Journey, Survivor, Def Leppard, Bon Jovi, REO Speedwagon, Foreigner]
  tracks: |
    Sister Christian | 1983 | Midnight Madness | 3 | anthemic | growing up
    Don't Tell Me You Love Me | 1982 | Dawn Patrol | 5 | energetic | love
    (You Can Still) Rock in America | 1983 | Midnight Madness | 5 | energetic | music
- name: Starship
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [rock, aor, pop rock]
  moods: [anthemic, uplifting]
  sound: gleaming synth-rock duets for closing credits
  kin: [Heart, Journey, Survivor, REO Speedwagon, Mr. Mister, Foreigner, Chicago, Strangeways]
  tracks: |
    Nothing's Gonna Stop Us Now | 1987 | No Protection | 4 | uplifting | love | from Mannequin
    We Built This City | 1985 | Knee Deep in the Hoopla | 4 | anthemic | music
    Sara | 1985 | Knee Deep in the Hoopla | 2 | bittersweet | heartbreak
- name: Mr. Mister
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, aor, pop rock]
  moods: [atmospheric, uplifting]
  sound: session-player polish on airy, prayerful anthems
  kin: [TOTO, Pages, The Outfield, Starship, Phil Collins, Richard Marx, Tears for Fears]
  tracks: |
    Broken Wings | 1985 | Welcome to the Real World | 2 | atmospheric | love
    Kyrie | 1985 | Welcome to the Real World | 4 | uplifting | faith
    Is It Love | 1985 | Welcome to the Real World | 4 | energetic | love
- name: The Outfield
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, pop rock, aor, power pop]
  moods: [uplifting, energetic]
  sound: sky-high harmonies over ringing guitars
  kin: [Mr. Mister, Rick Springfield, The Police, Journey, Bryan Adams, Loverboy, Men At Work]
  tracks: |
    Your Love | 1985 | Play Deep | 4 | anthemic | desire
    All the Love | 1985 | Play Deep | 4 | uplifting | love
    Say It Isn't So | 1985 | Play Deep | 4 | bittersweet | heartbreak
- name: Al Stewart
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, soft rock, folk rock]
  moods: [reflective, lush]
  sound: softly lisped history lessons with long solos
  kin: [Gerry Rafferty, The Alan Parsons Project, Cat Stevens, Gordon Lightfoot, Supertramp, Donovan, America]
  tracks: |
    Year of the Cat | 1976 | Year of the Cat | 3 | lush | travel
    Time Passages | 1978 | Time Passages | 3 | nostalgic
    On the Border | 1976 | Year of the Cat | 4 | tense | history
