<?xml version="1.0" encoding="UTF-8"?>
<scene w="1280" h="720" focus="1">
  <include src="common.xml"/>

  <obj id="ground" kn="room" res="cliff"/>
  <obj id="moon" kn="scenery" x="330" y="110" w="90" h="90" name="the moon" look="Up already. That is my supper gone cold." use="Air mail only."/>
  <obj id="lighthouse" kn="scenery" x="1110" y="290" w="90" h="270" name="lighthouse" look="Somebody has got it lit again, I see." use="Two hundred steps, and the letterbox is at the top."/>
  <obj id="to-lane" kn="exit" x="45" y="630" w="90" h="180" to="lane.xml" atX="30" atY="650" name="to the village" look="All the way back down."/>

  <obj id="floor">
    <area points="20,570 430,505 720,455 1000,445 1140,470 1150,705 20,705" far="445 0.5" near="690 1.1">
      <hole points="800,475 950,475 950,515 800,515"/>
      <hole points="370,660 590,660 590,720 370,720"/>
    </area>
  </obj>

  <obj id="stage" sort="y">
    <obj id="bramble" kn="sight" res="bramble" x="480" y="700" w="220" h="150" py="0.93" hit="pixel" name="bramble" look="Ripe blackberries, under armed guard.">
      <click> <if obj="berries" st="absent"/> <run> <walk obj="nell" x="350" y="690"/> <say obj="nell" text="Ow. Ow. Got some."/> <set obj="berries" st="held"/> </run> </click>
      <click><run><say obj="nell" text="I have bled enough for the service."/></run></click>
    </obj>

    <obj id="nest" kn="sight" res="cairn" x="875" y="508" w="170" h="150" py="0.94" name="nest" look="Twigs, spoons and spectacles. And is that an envelope?">
      <click> <if obj="gull" st="idle"/> <run> <walk obj="nell" x="760" y="510"/> <say obj="gull" text="KYAAA!"/> <say obj="nell" text="Just looking."/> </run> </click>
      <click>
        <if obj="clapper" st="absent"/>
        <run>
          <walk obj="nell" x="780" y="505"/> <set obj="clapper" st="held"/>
          <say obj="nell" text="One clapper. And the whole nest is lined with… undelivered post!"/>
          <set obj="letters" st="held"/>
          <say obj="nell" text="Nobody is going anywhere until these have arrived."/>
        </run>
      </click>
      <click><run><say obj="nell" text="The spoons can find their own way home."/></run></click>
    </obj>

    <obj id="gull" kn="person" who="gull" x="875" y="509" w="96" h="88" py="2.28" hit="box" name="gull" look="She has the eyes of a customs officer.">
      <st id="flying"><draw res="cast#flight"/></st>
      <click><run> <walk obj="nell" x="740" y="515"/> <say obj="nell" text="Interfering with the mail is an offence."/> <say text="Kyaa."/> </run></click>
      <drop obj="berries" both="1" back="1"><run><say obj="nell" text="She is not a fruit person."/></run></drop>
      <drop obj="kipper" both="1" back="1">
        <set obj="cutscene" st="on"/>
        <run tag="cutscene">
          <walk obj="nell" x="740" y="515"/> <set obj="nell" heading="0"/>
          <say obj="nell" text="Special delivery. Sign here."/>
          <set obj="kipper" st="used"/> <set obj="gull" st="flying"/>
          <moveBy tm="1600" x="520" y="-420" ease="quadIn"/> <hide/>
          <say obj="nell" text="They never sign."/>
          <set obj="cutscene" st="off"/>
        </run>
      </drop>
    </obj>

    <obj id="nell" kn="heroine" x="30" y="650"> <run><walk x="190" y="640"/></run> </obj>
  </obj>

  <include src="bag.xml" shared="1"/>
</scene>
