### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Your own entries, and those that are not needed now

# Words that agree with a noun. $case is nom, acc or dat: no sentence asks for a genitive.
# A noun with no .gender is taken to be neuter.
noun-no = kein{ ending-ein } { $noun }

noun-any = ein{ ending-ein } beliebig{ ending-after-ein } { $noun }

noun-each = jed{ ending-der } { $noun }

noun-nearest =
    { $gender ->
        [m] { $case ->
            [acc] den nächsten
            [dat] dem nächsten
           *[nom] der nächste
        }
        [f] { $case ->
            [dat] der nächsten
           *[nom] die nächste
        }
       *[n] { $case ->
            [dat] dem nächsten
           *[nom] das nächste
        }
    } { $noun }

ending-ein =
    { $gender ->
        [m] { $case ->
            [acc] en
            [dat] em
           *[nom] { "" }
        }
        [f] { $case ->
            [dat] er
           *[nom] e
        }
       *[n] { $case ->
            [dat] em
           *[nom] { "" }
        }
    }

ending-der =
    { $gender ->
        [m] { $case ->
            [acc] en
            [dat] em
           *[nom] er
        }
        [f] { $case ->
            [dat] er
           *[nom] e
        }
       *[n] { $case ->
            [dat] em
           *[nom] es
        }
    }

ending-after-ein =
    { $case ->
        [dat] en
       *[nom] { ending-der }
    }

# Parts of the nouns in nouns.ftl.
the-field =
    { $case ->
        [dat] dem Feld
       *[nom] das Feld
    }

a-field =
    { $case ->
        [dat] einem Feld
       *[nom] ein Feld
    }

any-field =
    { $case ->
        [dat] einem beliebigen Feld
       *[nom] ein beliebiges Feld
    }

# A slot is never a subject.
the-slot =
    { $case ->
        [dat] dem
       *[acc] den
    }

a-slot =
    { $case ->
        [dat] einem
       *[acc] einen
    }

card-ending =
    { $number ->
        [one] karte
       *[other] karten
    }

# $do after an opening. Only a command keeps its word order there, so a statement gets a colon.
after-clause =
    { $mood ->
        [command] , { $do }
        [timed] , gilt { $do }
       *[statement] : { CAPITAL($do) }
    }

after-adverb =
    { $mood ->
        [command] { " " }{ $do }
        [timed] { " " }gilt { $do }
       *[statement] : { CAPITAL($do) }
    }

noun-from =
    { $gender ->
        [f] von der
       *[n] vom
    } { $noun }

noun-to =
    { $gender ->
        [f] zur
       *[n] zum
    } { $noun }
