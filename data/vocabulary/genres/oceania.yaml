hawaiian music: {label: Hawaiian music, aliases: [hawaiian, slack key], parents: [world], near: [exotica, pacific reggae], energy: 0.28, moods: [sunny, calm]}
pacific reggae: {label: Pacific reggae, aliases: [island reggae, jawaiian], parents: [reggae], near: [hawaiian music, reggae fusion], energy: 0.48, moods: [sunny]}
indigenous music: {label: Indigenous music, aliases: [aboriginal, native american, first nations, powwow], parents: [world], near: [traditional folk, throat singing], energy: 0.4, moods: [spiritual]}
