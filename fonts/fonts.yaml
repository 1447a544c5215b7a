# Which face plays which role. A letter that the first file lacks comes from the next.
display: [LilitaOne-Regular.ttf, FiraSans-ExtraBold.ttf]
body: [FiraSans-Regular.ttf]
bold: [FiraSans-Bold.ttf]
italic: [FiraSans-Italic.ttf]
bold-italic: [FiraSans-BoldItalic.ttf]
# Read through the red filter: it must be heavy and plain.
secret: [FiraSans-Bold.ttf]
