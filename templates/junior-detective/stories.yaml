plots:
  glued:
    picture: buildings/{witness.id}
    titles: ["Stuck on {day}"]
    text: "On {day}, somebody glued {two/three/four/five/six} chairs to the ceiling of the {witness.place}. {Witness} would like to sit down. Hurry, detectives!"
    rules:
      day: [Monday, Tuesday, Wednesday, Thursday, Friday]
