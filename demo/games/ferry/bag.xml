<?xml version="1.0" encoding="UTF-8"?>
<!-- What goes with Nell from room to room: what she knows, what she carries, and the frame of a cut-scene. -->
<scene>
  <var id="knows_gull"/>
  <var id="knows_key"/>
  <var id="knows_love"/>
  <var id="was_rude"/>
  <var id="bell_mended"/>

  <kind id="pocket" res="items#pocket" y="58" z="10" w="92" h="92"/>

  <kind id="item" kn="sight" x="{1222 - 92 * $pocket}" y="58" z="11" w="72" h="72">
    <param id="pocket"/>
    <st id="absent"><init visible="0"/></st>
    <st id="held"><init visible="1" sx="0" sy="0"> <play res="chime"/> <run><scaleTo tm="600" s="1" ease="elasticOut"/></run> </init></st>
    <st id="used"><init visible="0"/></st>
    <drag/>
    <drop back="1"><run><say obj="nell" text="That is not in the Post Office handbook."/></run></drop>
  </kind>

  <obj kn="pocket" x="946"/>
  <obj kn="pocket" x="1038"/>
  <obj kn="pocket" x="1130"/>
  <obj kn="pocket" x="1222"/>

  <obj id="stamp" kn="item" res="items#stamp" pocket="0" state="held" name="rubber stamp" look="My rubber stamp. It ran dry at the vicarage.">
    <drop obj="berries" both="1" go="used">
      <set obj="berries" st="used"/> <set obj="inked" st="held"/>
      <run><say obj="nell" text="Regulation purple, near enough."/></run>
    </drop>
    <drop obj="mat" both="1" back="1" go="held"><run><say obj="nell" text="Not a mark. I need something that stains."/></run></drop>
  </obj>
  <obj id="inked" kn="item" res="items#inked" pocket="0" name="inked stamp" look="Loaded, and smelling faintly of crumble.">
    <drop obj="mat" both="1" back="1" go="held">
      <set obj="mat" st="used"/> <set obj="reply" st="held"/>
      <run><say obj="nell" text="There. Now it is post."/></run>
    </drop>
  </obj>

  <obj id="twine" kn="item" res="items#twine" pocket="1" name="twine" look="Long enough, whatever the question is.">
    <drop obj="magnet" both="1" go="used">
      <set obj="magnet" st="used"/> <set obj="tackle" st="held"/>
      <run><say obj="nell" text="A parcel knot. That will never come off."/></run>
    </drop>
  </obj>
  <obj id="tackle" kn="item" res="items#tackle" pocket="1" name="magnet on a string" look="For catching iron fish."/>
  <obj id="key" kn="item" res="items#key" pocket="1" name="larder key" look="Wet, and not in the least sorry."/>
  <obj id="kipper" kn="item" res="items#kipper" pocket="1" name="kipper" look="Tomorrow's post is going to smell of this."/>
  <obj id="clapper" kn="item" res="items#clapper" pocket="1" name="clapper" look="The part of a bell that does the work."/>

  <obj id="magnet" kn="item" res="items#magnet" pocket="2" name="magnet" look="It has taken a liking to my buttons."/>
  <obj id="letters" kn="item" res="items#letters" pocket="2" name="eleven letters" look="All to Mrs Tansy at the inn, and all in the same large, frightened hand."/>
  <obj id="mat" kn="item" res="items#mat" pocket="2" name="beer mat" look="Her answer. I may not carry it to him without a postmark."/>
  <obj id="reply" kn="item" res="items#reply" pocket="2" name="first-class beer mat" look="To Mr Barnaby, the Quay. Urgent, by eleven years."/>

  <obj id="berries" kn="item" res="items#berries" pocket="3" name="blackberries" look="They stain everything that they touch."/>

  <obj id="label" x="640" y="40" z="12" text=" " size="26" color="#fff4de"/>

  <!-- While this plays it takes all clicks. Its button is above the speech, and so is always within reach. -->
  <obj id="cutscene" kn="backdrop" z="20" cursor="arrow" visible="0">
    <st id="off"><init visible="0"> <set obj="skip" visible="0"/> </init></st>
    <st id="on"><init visible="1"> <set obj="skip" visible="1"/> </init></st>
    <click/>
  </obj>
  <obj id="skip" kn="plate" x="1170" y="676" z="2000000" w="188" h="52" size="17" text="Skip (Enter)" visible="0">
    <click><finish tag="cutscene"/></click>
    <key name="enter"><finish tag="cutscene"/></key>
  </obj>

  <obj id="pause" kn="pause-button" scene="pause.xml" x="40" y="40" z="2000000"/>
</scene>
