# Words that are never a name by themselves, however many bands are called so.
grammar: >-
  a an the and or but nor so if then than as of to in on at by for from with without about into like i im id ive me my
  we us our you your youre it its he him his she her they them their this that thats these those there is am are was
  were be been do does did dont didnt not no have has had can could would should will cant what whats which who why how
  when where some any more most less other another all both each much many few too very also just only again now up out
  one ones lets let something anything nothing else

chat: >-
  hi hello hey hiya howdy yo greetings morning afternoon evening please pls plz thanks thank thx ty cheers ok okay yes
  obvious usual typical
  nah naw meh yea yess yay ooh omg yeah yep yup nope sure good great nice cool awesome amazing perfect lovely wonderful excellent fantastic fine alright
  wow oh ah hmm um lol haha sorry bye goodbye song songs track tracks tune tunes music playlist playlists album albums
  artist artists band bands stuff similar add play give get want need hear listen love loved looking recommend suggest
  recommendations suggestions maybe really first second third last next undo help start over new different same better
  beautiful boring terrible esque ish previous earlier batch list answer answers ago years year recent releases latest older newer
  surprise vibe vibes genre style today well actually instead bit little never influence inspire

beforeName: like by from to or and some play no without

# Verbs that the tagger may take for the first word of a name.
commands: unblock unban block ban blacklist allow skip queue remove exclude avoid

numbers:
  { one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
    thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
    thirty: 30, forty: 40, fifty: 50, dozen: 12, couple: 2, few: 3 }
