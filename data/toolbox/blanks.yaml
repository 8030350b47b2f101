# Words that ask for music and say nothing of which. They are dropped before a wish is compared with the vocabulary.
filler: >-
  music song songs track tracks tune tunes playlist playlists mix album albums artist artists band bands musician musicians singer singers
  acts groups sound sounds
  soundtrack vibe vibes stuff something anything some any few more other others new good great nice decent cool best
  recommend recommendation recommendations recs suggest suggestion suggestions ideas play listen listening hear give
  find show want need looking please thanks can could would should just really today like next now
  thank advance hi hey hello hmm um ok okay make let lets put throw bring take back whatever maybe add plus also
# Words that hold a sentence together. They stay in a wish, but cannot make one, and no match rests on them.
grammar: >-
  a an the and or but if so of to for from in into on at by with about as out up off over through down after before
  when while where what which who how that this these those it its i im id ive me my we us our you your he she him
  her his they them their is am are was were be been being do does did has have had got get gets will make makes
  feel feels feeling one all there than then too very s d m ll ve re t
# What follows one of these is not wanted, so it must not be matched.
negations: not no nothing without never dont isnt except
# A wish that is nearer to one of these than to any term gets a question, not a guess.
examples:
  - I do not know, I have no idea
  - whatever you think, it is up to you
  - add them to my collection
  - what comes next
  - help me out, I would be grateful
  - ask you a question
  - useless, dumb, idiot
  - wrong, that is a bad answer
  - wait a second
  - name is Sam
  - human or a bot
  - testing, one two three
  - hello, is this working
  - okay, yes, sure, maybe
  - dfkj sdlkf wqeoiu
  - blah blah placeholder text
  - zzzz mmmm uhh
