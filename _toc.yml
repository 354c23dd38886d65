format: jb-book
root: chapters/index
parts:
  - chapters:
      - file: chapters/3-1-layers
      - file: chapters/3-2-what-layers-can-draw
      - file: chapters/3-3-backpropagation
      - file: chapters/3-4-starting-values
      - file: chapters/write-it-yourself
      - file: chapters/a-tiny-language-model
  - caption: Workshop
    chapters:
      - file: chapters/your-own-rides
  - caption: Look up
    chapters:
      - file: chapters/glossary
      - file: chapters/reference
      - file: chapters/teachers
      - file: chapters/references
