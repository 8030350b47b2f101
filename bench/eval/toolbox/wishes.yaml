# Model-labelled. Wishes that name no word of the vocabulary, each with the moods that would fit it.
wishes:
  music for staring at the ceiling at 4 in the a.m.: [nocturnal, lonely, reflective, melancholic, calm]
  songs for when my dog has just been put down: [sad, tender, melancholic, bittersweet]
  something for punching a hole in the wall: [angry, aggressive]
  I just got promoted: [triumphant, happy, confident, euphoric, uplifting]
  music for leafing through my late grandfather's albums of snapshots: [nostalgic, bittersweet, tender, sad]
  songs for lying in a hammock: [mellow, calm, sunny, dreamy, warm]
  something for creeping through a graveyard: [eerie, dark, tense]
  music for storming a castle: [epic, triumphant, cinematic, aggressive]
  songs for when nobody came to see me: [lonely, sad, melancholic]
  something for strutting down the street in new boots: [confident, groovy]
  music for defusing a bomb: [tense, cinematic]
  songs for kissing on a doorstep: [romantic, tender, sensual]
  something for watching clouds go by: [dreamy, calm, mellow, ethereal]
  music for a lighthouse keeper: [lonely, atmospheric, calm, reflective, sparse, melancholic]
  songs for blowing bubbles with a puppy: [playful, happy, sunny]
  something for when my landlord has ripped me off: [angry, aggressive, rebellious]
  music for the last evening before everyone moves out: [bittersweet, nostalgic, melancholic]
  songs for dashing to catch a departing ferry: [fast, energetic, tense]
  something for sitting in an empty cathedral: [spiritual, meditative, calm, ethereal, sparse]
  music for curling up under a quilt with cocoa: [warm, calm, mellow, tender]
  songs for toppling the government: [rebellious, angry]
  something for licking ice lollies: [sunny, happy, playful]
  music for wandering deserted avenues under street lamps: [nocturnal, lonely, atmospheric, reflective]
  songs for the day the doctor gave me the all clear: [hopeful, uplifting, happy, triumphant, euphoric]
  something for wondering where my life went: [reflective, melancholic, nostalgic, sad, bittersweet]
  music for a detective tailing a suspect: [tense, cinematic, nocturnal, dark, smooth]
  songs for jumping on the bed: [playful, happy, energetic, euphoric]
  something for drifting in orbit: [atmospheric, ethereal, dreamy, calm]
  music for the end of the world: [dark, epic, eerie, tense, cinematic]
  songs for sobbing into a pillow: [sad, melancholic, lonely]
  something for a seance: [eerie, dark]
  music for hoisting the trophy: [triumphant, anthemic, euphoric, epic]
  songs for unbuttoning a shirt by lamplight: [sensual, romantic]
  something to lower my blood pressure: [calm, meditative, mellow]
  music for smashing plates: [angry, aggressive, noisy]
  songs for revisiting the street where I was raised: [nostalgic, bittersweet, reflective, warm]
  something for a clown convention: [funny, playful, quirky]
  music for crossing a glacier: [atmospheric, epic, sparse, cinematic, ethereal, calm]
  songs for when I have downed six espressos: [energetic, fast, tense]
  something for holding a drowsy infant: [tender, calm, warm]
  music for a monk in a temple: [meditative, spiritual, calm]
  songs for turning over a new leaf: [hopeful, uplifting]
  something for when the walls start to breathe and swirl: [psychedelic, hypnotic, eerie]
  music for a tuxedo and a glass of champagne: [smooth, romantic, confident]
  songs for eighty thousand people with lighters aloft: [anthemic, euphoric, epic]
  something for a drab overcast Tuesday: [melancholic, mellow, reflective, sad]
  music for shaking my hips: [danceable, groovy, sensual]
  songs for telling my teacher where to stick it: [rebellious, angry, confident]
  something for a table for one: [lonely, melancholic, sad]
  music for a mermaid's grotto: [ethereal, dreamy, atmospheric]
  I got top marks: [happy, triumphant, euphoric, uplifting]
  songs for when she stopped answering my texts: [sad, lonely, melancholic, bittersweet]
  something for a lab full of mad inventors: [quirky, playful, complex, eerie]
  music for being followed down an alley: [tense, eerie, dark]
  songs for lemonade on the porch: [sunny, mellow, warm, happy, calm]
  something for a duel at high noon: [tense, cinematic, epic]
  music for floating on a lake at first light: [calm, dreamy, hopeful, ethereal, meditative]
  songs for butterflies in my stomach whenever he smiles: [romantic, tender, happy]
  something for flattening a building with a bulldozer: [heavy, aggressive, noisy]
  music for an honest look in the mirror: [reflective, melancholic]
  songs for skipping through puddles: [playful, happy]
  something for a cult assembling in a crypt: [dark, eerie]
  music for an army marching over the ridge: [epic, cinematic, triumphant, tense]
  songs for a taxi through glowing signs: [nocturnal, atmospheric, dreamy]
  something for doing absolutely nothing: [mellow, calm, slow, dreamy]
  music for outrunning the police: [fast, tense, energetic, rebellious, aggressive]
  songs for waving someone off at the station: [bittersweet, sad, melancholic, tender]
  something for kneading dough with my nan: [warm, nostalgic, happy, mellow, tender]
  music for acing a job interview: [confident, triumphant, uplifting]
  songs for when everything has fallen apart: [sad, melancholic, dark, lonely, hopeful]
  something for a kaleidoscope: [psychedelic, dreamy, hypnotic]
  music for watching a pendulum go back and forth: [hypnotic, meditative, slow]
  songs for winning the lottery: [euphoric, happy, triumphant]
  something for an old doll in the attic: [eerie, nostalgic, dark]
  music for a bench beside a pond: [calm, reflective, mellow, warm]
  songs for finding my old mixtapes in a shoebox: [nostalgic, bittersweet]
  something for howling into the void: [angry, aggressive, dark, noisy, raw]
  music for a gondola on the canals with my wife: [romantic, tender, nocturnal]
  songs for picking myself up off the floor: [uplifting, hopeful, triumphant]
  something to make my neighbours complain: [noisy, heavy, aggressive, rebellious]
  music for mist rolling over the moors: [atmospheric, eerie, melancholic, ethereal, dreamy]
  songs for a convertible on the coast: [sunny, happy, anthemic]
  something for the night before my results come out: [tense, calm, nocturnal]
  music for the last person on earth: [lonely, dark, sparse, atmospheric, eerie]
  songs for giggling with my sister: [playful, funny, happy]
  something for kneeling before the infinite: [spiritual, meditative]
  music for a supervillain's lair: [dark, tense, cinematic, eerie]
  songs for when I need a hug: [warm, tender, calm, uplifting, hopeful]
  something for solving a fiendish equation: [complex, hypnotic, calm, meditative]
  music for the credits rolling on my life: [cinematic, bittersweet, reflective, epic, nostalgic]
  songs for vandalising a wall and legging it: [rebellious, energetic, raw]
  songs for a letter that I cannot bring myself to post: [melancholic, bittersweet, sad, nostalgic, romantic]
  music for a tortoise: [slow, mellow, calm]
  songs for confetti cannons going off: [euphoric, happy, danceable, triumphant, energetic]
  something for dozing in a meadow: [calm, dreamy, mellow, sunny, warm]
  music for reaching the summit after weeks: [triumphant, epic, uplifting]
  songs for my blood boiling: [angry, aggressive]
  something for a penthouse and a silk robe: [smooth, sensual, confident]
  music for fireflies in a secret glade: [ethereal, dreamy, atmospheric]
  songs for when I miss how things used to be: [nostalgic, bittersweet, melancholic]
  something for a submarine running out of air: [tense, dark, eerie]
  music for tiptoeing round a museum after closing: [eerie, tense, nocturnal, playful, quirky, sparse, calm]
  songs for a bear hug at the arrivals gate: [warm, happy, tender, euphoric, uplifting]
  something for a volcano erupting: [heavy, epic, aggressive, noisy]
  music for raking gravel in a Kyoto courtyard: [meditative, calm, sparse]
# These say nothing of what is wanted, and should get a question.
blanks:
  - any recommendations?
  - recommend me something
  - what have you got
  - I need some new tunes
  - play music
  - give me a playlist please
  - can you suggest a few good tracks
  - I want to listen to something
  - got anything decent for me today
  - hmm not sure
  - make me a mix
  - I'd like some songs to add to my library
  - asdfghjkl
  - qwe rty uiop
  - blorf zang wibbet
  - xkcd jjjj 4432
  - lorem ipsum dolor sit amet
  - test test
  - aaaaaaa
  - the of and but
  - music for fnargle
  - songs please, anything will do really
  - what should I listen to next
  - looking for suggestions, thanks in advance
