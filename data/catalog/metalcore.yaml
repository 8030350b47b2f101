- name: Killswitch Engage
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, melodic metalcore]
  moods: [passionate, heavy, anthemic]
  sound: big-hearted sung choruses between Swedish riffs and breakdowns
  kin: [As I Lay Dying, Trivium, Bullet For My Valentine, In Flames, Parkway Drive, August Burns Red, All That Remains]
  tracks: |
    My Curse | 2006 | As Daylight Dies | 4 | passionate, heavy | longing
    The End of Heartache | 2004 | The End of Heartache | 4 | passionate, anthemic | heartbreak
    My Last Serenade | 2002 | Alive or Just Breathing | 4 | heavy, anthemic
    Rose of Sharyn | 2004 | The End of Heartache | 5 | passionate, aggressive | grief
- name: Bring Me The Horizon
  aliases: [BMTH]
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, metalcore, alternative metal, alternative rock]
  moods: [anthemic, heavy, passionate]
  sound: Sheffield deathcore mutated into glitchy, maximal arena pop-metal
  kin: [Architects, Bad Omens, Asking Alexandria, Linkin Park, I Prevail, Motionless In White, Spiritbox, Beartooth, Loathe, Northlane]
  tracks: |
    Can You Feel My Heart | 2013 | Sempiternal | 4 | passionate, epic | mental health
    Throne | 2015 | That's the Spirit | 4 | triumphant, anthemic | perseverance
    Drown | 2014 | That's the Spirit | 4 | anthemic, melancholic | mental health
    Shadow Moses | 2013 | Sempiternal | 5 | heavy, anthemic | | explicit
    Kingslayer | 2020 | POST HUMAN: SURVIVAL HORROR | 5 | aggressive, energetic | technology | explicit; with BABYMETAL
    Follow You | 2015 | That's the Spirit | 3 | romantic, dark | love
    Hospital for Souls | 2013 | Sempiternal | 3 | epic, sad | mental health | deep; explicit
    Memorial | 2010 | | 1 | atmospheric, melancholic | | deep; instrumental
- name: Architects
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, progressive metalcore]
  moods: [heavy, passionate]
  sound: pitched screams about grief and a burning planet
  kin: [Bring Me The Horizon, Parkway Drive, Northlane, Spiritbox, ERRA, Invent Animate]
  beyond: [While She Sleeps]
  tracks: |
    Doomsday | 2017 | Holy Hell | 4 | passionate, heavy | grief
    Animals | 2020 | For Those That Wish to Exist | 4 | heavy, anthemic | | explicit
    Gone with the Wind | 2016 | All Our Gods Have Abandoned Us | 5 | sad, heavy | death
- name: Parkway Drive
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, melodic metalcore]
  moods: [aggressive, anthemic]
  sound: Byron Bay breakdowns with guitar lines that crowds sing
  kin: [Architects, Killswitch Engage, As I Lay Dying, August Burns Red, Bring Me The Horizon, Hatebreed]
  beyond: [The Ghost Inside]
  tracks: |
    Carrion | 2007 | Horizons | 4 | passionate, heavy | longing
    Wild Eyes | 2012 | Atlas | 5 | anthemic, aggressive
    Vice Grip | 2015 | Ire | 4 | triumphant, anthemic | perseverance
- name: Bullet For My Valentine
  aliases: [BFMV]
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [metal, metalcore, heavy metal, melodic metalcore]
  moods: [passionate, aggressive]
  sound: Welsh twin-guitar thrash with bleeding-heart choruses
  kin: [Trivium, Avenged Sevenfold, Killswitch Engage, Asking Alexandria, As I Lay Dying, Motionless In White, Protest The Hero, Atreyu]
  tracks: |
    Tears Don't Fall | 2005 | The Poison | 4 | passionate, heavy | heartbreak
    Your Betrayal | 2010 | Fever | 4 | angry, heavy | revenge
    Waking the Demon | 2008 | Scream Aim Fire | 5 | aggressive, energetic | revenge
    All These Things I Hate (Revolve Around Me) | 2005 | The Poison | 4 | melancholic, anthemic | heartbreak
    Hand of Blood | 2004 | | 5 | aggressive, energetic
- name: Trivium
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, thrash metal, heavy metal, melodic metalcore]
  moods: [aggressive, epic]
  sound: technical thrash riffing with roared verses and heroic refrains
  kin: [Bullet For My Valentine, Killswitch Engage, Machine Head, Avenged Sevenfold, In Flames, Metallica, Lamb of God]
  tracks: |
    In Waves | 2011 | In Waves | 5 | heavy, anthemic
    Pull Harder on the Strings of Your Martyr | 2005 | Ascendancy | 5 | aggressive, energetic | | explicit
    Down from the Sky | 2008 | Shogun | 5 | epic, aggressive | war
- name: August Burns Red
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, progressive metalcore, christian metal, melodic metalcore]
  moods: [complex, aggressive, hopeful]
  sound: odd-metre breakdowns and bright, tumbling lead guitar
  kin: [As I Lay Dying, Parkway Drive, ERRA, Misery Signals, Wolves At The Gate, Killswitch Engage, The Devil Wears Prada]
  tracks: |
    Composure | 2007 | Messengers | 5 | aggressive, hopeful | perseverance
    White Washed | 2009 | Constellations | 5 | aggressive, complex | faith
    Carol of the Bells | 2008 | | 5 | epic, energetic | christmas | instrumental
- name: As I Lay Dying
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, melodic metalcore]
  moods: [aggressive, heavy]
  sound: double-kick barrages and Gothenburg harmonies from San Diego
  kin: [Killswitch Engage, August Burns Red, Parkway Drive, Trivium, At the Gates, Bullet For My Valentine]
  beyond: [Unearth]
  tracks: |
    My Own Grave | 2018 | Shaped by Fire | 5 | aggressive, passionate
    Through Struggle | 2005 | Shadows Are Security | 5 | heavy, energetic | perseverance
    Nothing Left | 2007 | An Ocean Between Us | 5 | aggressive, anthemic
- name: Converge
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hardcore punk, metalcore, mathcore]
  moods: [aggressive, noisy, passionate]
  sound: heartbreak shrieked through splintering, feral hardcore
  kin: [Botch, The Dillinger Escape Plan, Every Time I Die, Pig Destroyer, Poison The Well, Birds in Row]
  beyond: [Cave In]
  tracks: |
    Concubine | 2001 | Jane Doe | 5 | aggressive, noisy | heartbreak
    Dark Horse | 2009 | Axe to Fall | 5 | aggressive, energetic | perseverance
    Jane Doe | 2001 | Jane Doe | 4 | epic, sad, heavy | heartbreak
- name: The Dillinger Escape Plan
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, mathcore, metalcore]
  moods: [complex, aggressive, noisy]
  sound: jazz-schooled panic attacks with sudden pop hooks
  kin: [Converge, Botch, Every Time I Die, Between the Buried and Me, Rolo Tomassi, Faith No More]
  beyond: [The Chariot]
  tracks: |
    43% Burnt | 1999 | Calculating Infinity | 5 | complex, aggressive | | explicit
    Milk Lizard | 2007 | Ire Works | 5 | groovy, energetic
    One of Us Is the Killer | 2013 | One of Us Is the Killer | 3 | tense, dark | heartbreak
- name: Botch
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hardcore punk, mathcore, metalcore]
  moods: [complex, aggressive]
  sound: lurching, sarcastic Tacoma hardcore full of guitar shrapnel
  kin: [Converge, The Dillinger Escape Plan, Every Time I Die, Poison The Well, Drive Like Jehu, Ithaca]
  beyond: [Coalesce]
  tracks: |
    To Our Friends in the Great White North | 1999 | We Are the Romans | 5 | aggressive, complex
    Transitions from Persona to Object | 1999 | We Are the Romans | 4 | tense, complex
    Afghamistam | 2002 | An Anthology of Dead Ends | 1 | melancholic, sparse | | deep
- name: Every Time I Die
  aliases: [ETID]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hardcore punk, metalcore, southern metal]
  moods: [aggressive, groovy]
  sound: literate wisecracks screamed over Southern-fried Buffalo riffs
  kin: [The Dillinger Escape Plan, Converge, Botch, Poison The Well, Knocked Loose, Kvelertak]
  beyond: [Norma Jean]
  tracks: |
    Map Change | 2016 | Low Teens | 4 | passionate, melancholic
    Ebolarama | 2003 | Hot Damn! | 5 | aggressive, groovy
    The New Black | 2005 | Gutter Phenomenon | 4 | groovy, playful | party
- name: Poison The Well
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hardcore punk, metalcore, post-hardcore]
  moods: [passionate, aggressive]
  sound: lovesick spoken asides and screams between Florida breakdowns
  kin: [Misery Signals, Converge, Underoath, Counterparts, Glassjaw, Every Time I Die]
  beyond: [Hopesfall]
  tracks: |
    Nerdy | 1999 | The Opposite of December | 4 | passionate, raw | love
    Botchla | 2002 | Tear from the Red | 4 | passionate, heavy | heartbreak
    Artist's Rendering of Me | 1999 | The Opposite of December | 5 | aggressive, raw
- name: Spiritbox
  country: CA
  language: en
  voice: female
  fame: 3
  genres: [metal, metalcore, progressive metal, djent]
  moods: [heavy, ethereal]
  sound: Courtney LaPlante's glassy calm and roar over digital low end
  kin: [Jinjer, Sleep Token, Architects, Loathe, Bad Omens, ERRA, Northlane]
  tracks: |
    Circle With Me | 2021 | Eternal Blue | 4 | heavy, ethereal | self-belief
    Holy Roller | 2020 | Eternal Blue | 5 | aggressive, eerie | faith
    Constance | 2020 | Eternal Blue | 2 | sad, ethereal | grief
    Jaded | 2023 | The Fear of Fear | 4 | heavy, anthemic
- name: Bad Omens
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, alternative metal]
  moods: [dark, sensual, heavy]
  sound: silky dark-pop vocals sliding into industrial breakdowns
  kin: [Bring Me The Horizon, Sleep Token, Spiritbox, I Prevail, Motionless In White, Architects]
  beyond: [Dayseeker]
  tracks: |
    Just Pretend | 2022 | THE DEATH OF PEACE OF MIND | 3 | passionate, melancholic | longing
    THE DEATH OF PEACE OF MIND | 2021 | THE DEATH OF PEACE OF MIND | 3 | sensual, dark | heartbreak
    Like A Villain | 2022 | THE DEATH OF PEACE OF MIND | 4 | anthemic, heavy | heartbreak
- name: Motionless In White
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, industrial metal, gothic metal]
  moods: [dark, anthemic]
  sound: horror make-up, industrial synths and outcast anthems
  kin: [Ice Nine Kills, Marilyn Manson, Bad Omens, Asking Alexandria, Bring Me The Horizon, Rob Zombie, Black Veil Brides]
  tracks: |
    Another Life | 2019 | Disguise | 3 | sad, anthemic | heartbreak
    Voices | 2017 | Graveyard Shift | 4 | dark, anthemic | mental health | explicit
    Masterpiece | 2022 | Scoring the End of the World | 3 | passionate, melancholic | heartbreak
- name: Asking Alexandria
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, hard rock]
  moods: [aggressive, anthemic]
  sound: trance synths, debauched screams and stadium-rock ambitions
  kin: [Bring Me The Horizon, Motionless In White, Bullet For My Valentine, I Prevail, Beartooth, Electric Callboy, Of Mice & Men]
  tracks: |
    The Final Episode (Let's Change the Channel) | 2009 | Stand Up and Scream | 5 | aggressive, energetic | | explicit
    Alone in a Room | 2017 | Asking Alexandria | 4 | anthemic, reflective | loneliness
    Moving On | 2013 | From Death to Destiny | 3 | anthemic, bittersweet | perseverance
- name: Northlane
  country: AU
  language: en
  voice: male
  fame: 2
  genres: [metal, metalcore, djent, progressive metalcore]
  moods: [heavy, atmospheric]
  sound: rave synthesizers pulsing through very low-tuned grooves
  kin: [Architects, ERRA, Invent Animate, Spiritbox, Silent Planet, Periphery, Thornhill]
  tracks: |
    Quantum Flux | 2013 | Singularity | 4 | uplifting, heavy | freedom
    Bloodline | 2019 | Alien | 4 | dark, heavy | family
    Clockwork | 2021 | Obsidian | 4 | energetic, atmospheric
- name: ERRA
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, metalcore, progressive metalcore, djent]
  moods: [complex, atmospheric]
  sound: sparkling tapped leads and high clean vocals over djent
  kin: [Invent Animate, Northlane, Periphery, August Burns Red, Silent Planet, Architects, Currents]
  tracks: |
    Snowblood | 2020 | ERRA | 5 | heavy, complex | revenge
    Skyline | 2016 | Drift | 4 | uplifting, atmospheric
    Disarray | 2018 | Neon | 4 | energetic, complex
- name: Loathe
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [metal, metalcore, alternative metal, shoegaze]
  moods: [heavy, dreamy]
  sound: Liverpool baritone-guitar violence dissolving into shoegaze bliss
  kin: [Deftones, Fleshwater, Spiritbox, Sleep Token, Vildhjarta, Northlane, Thornhill]
  tracks: |
    Two-Way Mirror | 2020 | I Let It In and It Took Everything | 3 | dreamy, heavy
    Is It Really You? | 2020 | I Let It In and It Took Everything | 3 | dreamy, romantic | longing
    Gored | 2019 | I Let It In and It Took Everything | 5 | aggressive, noisy
- name: Counterparts
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [hardcore punk, metalcore, melodic hardcore]
  moods: [passionate, sad, aggressive]
  sound: self-lacerating poetry over ringing, melodic riffs
  kin: [Misery Signals, Poison The Well, Knocked Loose, Comeback Kid, Silent Planet, Touché Amoré, Have Heart]
  tracks: |
    Whispers of Your Death | 2022 | A Eulogy for Those Still Here | 5 | passionate, sad | grief
    The Disconnect | 2011 | The Current Will Carry Us | 5 | passionate, energetic | mental health
    Bouquet | 2017 | You're Not You Anymore | 5 | aggressive, passionate
- name: Knocked Loose
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hardcore punk, metalcore, beatdown hardcore]
  moods: [aggressive, heavy]
  sound: a piercing yelp over Kentucky's most punishing breakdowns
  kin: [Hatebreed, Counterparts, Every Time I Die, Converge, Power Trip]
  beyond: [Code Orange, Kublai Khan TX]
  tracks: |
    Counting Worms | 2016 | Laugh Tracks | 5 | aggressive, heavy | death
    Suffocate | 2024 | You Won't Go Before You're Supposed To | 5 | aggressive, heavy | | with Poppy; explicit
    Mistakes Like Fractures | 2019 | A Different Shade of Blue | 5 | aggressive, angry
- name: Silent Planet
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, metalcore, progressive metalcore, christian metal]
  moods: [atmospheric, passionate, heavy]
  sound: footnoted spoken-word sermons on trauma and war
  kin: [Invent Animate, Northlane, ERRA, Architects, Underoath, Wolves At The Gate, Counterparts]
  tracks: |
    Antimatter | 2023 | SUPERBLOOM | 4 | atmospheric, heavy
    Panic Room | 2016 | Everything Was Sound | 5 | tense, passionate | war, mental health
    Trilogy | 2020 | Iridescent | 5 | aggressive, passionate | mental health
- name: Invent Animate
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, metalcore, progressive metalcore, djent]
  moods: [atmospheric, heavy]
  sound: icy ambient washes over knotted Texan grooves
  kin: [ERRA, Silent Planet, Northlane, Architects, Vildhjarta, Spiritbox, Currents]
  tracks: |
    Shade Astray | 2022 | Heavener | 5 | heavy, atmospheric
    Without a Whisper | 2023 | Heavener | 4 | ethereal, heavy | grief
    Cloud Cascade | 2019 | Greyview | 5 | heavy, complex
- name: Electric Callboy
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, electronicore]
  moods: [funny, danceable, energetic]
  sound: Eurodance in mullets colliding with breakdowns
  kin: [BABYMETAL, Asking Alexandria, Alestorm, I Prevail, Bring Me The Horizon, Ice Nine Kills, Enter Shikari]
  tracks: |
    Hypa Hypa | 2020 | MMXX | 5 | funny, danceable | party
    We Got the Moves | 2021 | TEKKNO | 5 | euphoric, funny | party, summer | explicit
    Pump It | 2021 | TEKKNO | 5 | energetic, funny | perseverance
- name: Ice Nine Kills
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, post-hardcore]
  moods: [dark, playful, cinematic]
  sound: slasher films restaged as pun-filled Broadway metalcore
  kin: [Motionless In White, Avenged Sevenfold, Bad Omens, Asking Alexandria, I Prevail, My Chemical Romance, Falling In Reverse]
  tracks: |
    Hip to Be Scared | 2021 | The Silver Scream 2: Welcome to Horrorwood | 5 | playful, aggressive | crime | explicit; with Jacoby Shaddix
    The American Nightmare | 2018 | The Silver Scream | 5 | dark, anthemic | halloween
    Stabbing in the Dark | 2018 | The Silver Scream | 5 | dark, cinematic | halloween
- name: Lorna Shore
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, deathcore, symphonic metal]
  moods: [aggressive, epic]
  sound: orchestral blast beats and Will Ramos's inhuman animal noises
  kin: [Whitechapel, Suicide Silence, Dimmu Borgir, The Black Dahlia Murder, Archspire, Behemoth]
  beyond: [Shadow of Intent]
  tracks: |
    To the Hellfire | 2021 | ...And I Return to Nothingness | 5 | aggressive, epic | death
    Pain Remains I: Dancing Like Flames | 2022 | Pain Remains | 5 | epic, sad | grief
    Sun//Eater | 2022 | Pain Remains | 5 | epic, aggressive
- name: Whitechapel
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, deathcore, death metal]
  moods: [heavy, aggressive]
  sound: three guitars and Phil Bozeman's rapid, bottomless gutturals
  kin: [Suicide Silence, Lorna Shore, The Black Dahlia Murder, Cannibal Corpse, Lamb of God, Slipknot]
  beyond: [Thy Art Is Murder]
  tracks: |
    The Saw Is the Law | 2014 | Our Endless War | 5 | heavy, groovy | | explicit
    Hickory Creek | 2019 | The Valley | 3 | sad, heavy | grief, family
    This Is Exile | 2008 | This Is Exile | 5 | aggressive, dark | | explicit
- name: Suicide Silence
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, deathcore, death metal]
  moods: [aggressive, heavy]
  sound: Mitch Lucker's banshee highs over stomping breakdowns
  kin: [Whitechapel, Lorna Shore, Cannibal Corpse, Slipknot, Knocked Loose, The Black Dahlia Murder]
  beyond: [Carnifex]
  tracks: |
    You Only Live Once | 2011 | The Black Crown | 5 | aggressive, groovy | | explicit
    Unanswered | 2007 | The Cleansing | 5 | aggressive, heavy | faith | explicit
    Disengage | 2009 | No Time to Bleed | 5 | aggressive, heavy
- name: Rolo Tomassi
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [metal, mathcore, post-hardcore, post-metal]
  moods: [ethereal, aggressive, complex]
  sound: Eva Korman moving between dream pop and savage mathcore
  kin: [Ithaca, The Dillinger Escape Plan, Converge, Deafheaven, Loathe, Spiritbox]
  beyond: [Svalbard]
  tracks: |
    A Flood of Light | 2018 | Time Will Die and Love Will Bury It | 4 | epic, ethereal
    Aftermath | 2018 | Time Will Die and Love Will Bury It | 3 | dreamy, uplifting
    Cloaked | 2021 | Where Myth Becomes Memory | 4 | heavy, ethereal
- name: Misery Signals
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, metalcore, melodic hardcore]
  moods: [passionate, complex]
  sound: luminous chords and off-kilter chugs carrying real grief
  kin: [Counterparts, Poison The Well, August Burns Red, Architects, Invent Animate, Botch]
  beyond: [Shai Hulud]
  tracks: |
    The Year Summer Ended in June | 2004 | Of Malice and the Magnum Heart | 5 | passionate, sad | grief
    The Failsafe | 2006 | Mirrors | 5 | complex, passionate
    A Certain Death | 2008 | Controller | 4 | heavy, atmospheric
- name: Ithaca
  country: GB
  language: en
  voice: female
  fame: 1
  genres: [metal, metalcore, post-hardcore]
  moods: [aggressive, triumphant]
  sound: London metallic hardcore with eighties power-pop radiance
  kin: [Rolo Tomassi, Botch, Poison The Well, Converge, Every Time I Die, Counterparts]
  beyond: [Employed To Serve]
  tracks: |
    They Fear Us | 2022 | They Fear Us | 5 | aggressive, confident | revenge
    The Future Says Thank You | 2022 | They Fear Us | 5 | aggressive, triumphant
    Impulse Crush | 2019 | The Language of Injury | 5 | aggressive, noisy
- name: Beartooth
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, metalcore, hardcore punk]
  moods: [energetic, anthemic]
  sound: Caleb Shomo's blown-out shout-alongs about depression and recovery
  kin: [A Day To Remember, I Prevail, Bring Me The Horizon, Asking Alexandria, Every Time I Die, Parkway Drive, Wage War]
  tracks: |
    In Between | 2014 | Disgusting | 4 | anthemic, passionate | perseverance
    Disease | 2018 | Disease | 4 | anthemic, passionate | mental health
    Riptide | 2022 | The Surface | 4 | uplifting, energetic | addiction, self-belief
- name: I Prevail
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, metalcore, alternative metal]
  moods: [anthemic, heavy]
  sound: radio-ready Michigan metalcore with rap verses and bass drops
  kin: [Beartooth, Bad Omens, Bring Me The Horizon, Asking Alexandria, Linkin Park, A Day To Remember, Wage War]
  tracks: |
    Hurricane | 2019 | TRAUMA | 3 | passionate, anthemic | mental health
    Bow Down | 2019 | TRAUMA | 5 | aggressive, confident | self-belief | explicit
    Blank Space | 2014 | Heart vs. Mind | 4 | energetic, playful | love
- name: Atreyu
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, melodic metalcore]
  moods: [aggressive, anthemic]
  sound: gothic screams answered by a singing drummer
  kin: [Bullet For My Valentine, Killswitch Engage, Avenged Sevenfold, All That Remains, Trivium, As I Lay Dying, Escape the Fate]
  tracks: |
    Right Side of the Bed | 2004 | The Curse | 5 | aggressive | heartbreak
    Becoming the Bull | 2007 | Lead Sails Paper Anchor | 4 | anthemic | perseverance
    Ex's and Oh's | 2006 | A Death-Grip on Yesterday | 4 | heavy
- name: All That Remains
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, melodic metalcore]
  moods: [aggressive, anthemic]
  sound: galloping double kicks and neat twin leads
  kin: [Killswitch Engage, As I Lay Dying, Trivium, Atreyu, Bullet For My Valentine, In Flames, Five Finger Death Punch]
  tracks: |
    Two Weeks | 2008 | Overcome | 4 | anthemic | heartbreak
    This Calling | 2006 | The Fall of Ideals | 5 | aggressive | perseverance
    Six | 2006 | The Fall of Ideals | 5 | aggressive
- name: Of Mice & Men
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore]
  moods: [aggressive, passionate]
  sound: roared verses and bright choruses with a nu-metal bounce
  kin: [Memphis May Fire, Asking Alexandria, Bring Me The Horizon, The Devil Wears Prada, Beartooth, Wage War, A Day To Remember]
  tracks: |
    Second & Sebring | 2010 | Of Mice & Men | 5 | passionate | grief
    The Depths | 2012 | The Flood | 5 | aggressive | | explicit
    Would You Still Be There | 2014 | Restoring Force | 4 | anthemic
- name: The Devil Wears Prada
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, christian metal]
  moods: [aggressive, heavy]
  sound: shrieks, church-organ synths and stacked breakdowns
  kin: [August Burns Red, Underoath, Of Mice & Men, As I Lay Dying, Memphis May Fire, Silent Planet, Parkway Drive]
  tracks: |
    Danger: Wildman | 2009 | With Roots Above and Branches Below | 5 | aggressive
    Hey John, What's Your Name Again? | 2007 | Plagues | 5 | aggressive | faith
    Chemical | 2019 | The Act | 3 | melancholic | mental health
- name: Memphis May Fire
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore]
  moods: [aggressive, uplifting]
  sound: polished breakdowns and testimonies of recovery
  kin: [Of Mice & Men, The Devil Wears Prada, Wage War, I Prevail, Sleeping With Sirens, Asking Alexandria, Beartooth]
  tracks: |
    Miles Away | 2012 | Challenger | 2 | tender | longing | with Kellin Quinn
    The Sinner | 2011 | The Hollow | 5 | aggressive | faith
    Vices | 2012 | Challenger | 5 | aggressive | addiction
- name: The Amity Affliction
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore, post-hardcore]
  moods: [sad, heavy]
  sound: drowning metaphors and glossy, despairing choruses
  kin: [Parkway Drive, Of Mice & Men, Bring Me The Horizon, Architects, Beartooth, Memphis May Fire, A Day To Remember]
  tracks: |
    Pittsburgh | 2014 | Let the Ocean Take Me | 4 | sad, anthemic | mental health
    Don't Lean on Me | 2014 | Let the Ocean Take Me | 4 | passionate | mental health
    Chasing Ghosts | 2012 | Chasing Ghosts | 5 | heavy | death
- name: Falling In Reverse
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, post-hardcore, metalcore, rap metal]
  moods: [aggressive, confident]
  sound: genre-hopping tantrums of rap, shred and breakdowns
  kin: [Escape the Fate, Black Veil Brides, Motionless In White, Asking Alexandria, I Prevail, Hollywood Undead, Bring Me The Horizon, Vended]
  tracks: |
    Popular Monster | 2019 | Popular Monster | 5 | angry | mental health | explicit
    The Drug in Me Is You | 2011 | The Drug in Me Is You | 4 | energetic | addiction | explicit
    Watch the World Burn | 2023 | Popular Monster | 5 | aggressive | | explicit
- name: Black Veil Brides
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, metalcore, glam metal]
  moods: [anthemic, dark]
  sound: war-painted outcast anthems in a deep croon
  kin: [Escape the Fate, Falling In Reverse, Motionless In White, Avenged Sevenfold, Asking Alexandria, Bullet For My Valentine, Mötley Crüe]
  tracks: |
    In the End | 2012 | Wretched and Divine | 4 | anthemic | death
    Knives and Pens | 2009 | We Stitch These Wounds | 5 | aggressive
    Fallen Angels | 2011 | Set the World on Fire | 4 | anthemic | identity
- name: Wage War
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, metalcore]
  moods: [heavy, aggressive]
  sound: bouncing low-tuned riffs and clean, pleading hooks
  kin: [I Prevail, Currents, Beartooth, Architects, Of Mice & Men, Parkway Drive, A Day To Remember]
  tracks: |
    Stitch | 2017 | Deadweight | 5 | aggressive
    Low | 2019 | Pressure | 5 | heavy | mental health
    Manic | 2021 | Manic | 5 | aggressive | mental health
- name: Currents
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, metalcore, progressive metalcore]
  moods: [heavy, dark]
  sound: bleak confessions over djent riffs and cold ambience
  kin: [ERRA, Invent Animate, Architects, Wage War, Silent Planet, Northlane, Thornhill]
  tracks: |
    Better Days | 2020 | The Way It Ends | 5 | heavy
    Monsters | 2020 | The Way It Ends | 5 | aggressive
    Remember Me | 2023 | The Death We Seek | 4 | passionate
- name: Thornhill
  country: AU
  language: en
  voice: male
  fame: 2
  genres: [metal, progressive metalcore, alternative metal]
  moods: [atmospheric, heavy]
  sound: airy falsetto drifting over churning low riffs
  kin: [Loathe, Northlane, Invent Animate, Deftones, Spiritbox, ERRA, Currents]
  tracks: |
    Where We Go When We Die | 2019 | The Dark Pool | 4 | epic | death
    Casanova | 2021 | Heroine | 4 | sensual, heavy | desire
    Lily & the Moon | 2019 | The Dark Pool | 4 | atmospheric
