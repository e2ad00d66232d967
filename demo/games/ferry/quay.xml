<?xml version="1.0" encoding="UTF-8"?>
<scene w="1280" h="720" focus="1">
  <include src="common.xml"/>

  <obj id="ground" kn="room" res="quay"/>
  <obj id="boat" kn="ferry" x="230" y="372"/>
  <obj id="hull" kn="scenery" x="230" y="400" w="400" h="180" name="the ferry"
       look="The Promptitude. Somebody had a sense of humour." use="Not until the captain says so."/>
  <obj id="sun" kn="scenery" x="554" y="326" w="130" h="84" name="the sun"
       look="It is leaving on time, at least." use="Outside my delivery area."/>
  <obj id="net" kn="scenery" x="1010" y="420" w="170" h="140" name="net"
       look="Holes, tied together." use="It is the only thing here that is working. I shall leave it be."/>
  <obj id="to-lane" kn="exit" x="1225" y="540" w="110" h="320" to="lane.xml" atX="1250" atY="600" name="to the village" look="One lane, one inn, ninety-one letterboxes."/>

  <obj id="floor">
    <area points="40,540 1270,540 1270,705 40,705" far="540 0.82" near="705 1.1">
      <hole points="730,640 940,640 940,685 730,685"/>
      <hole points="270,520 390,520 390,580 270,580"/>
    </area>
  </obj>

  <obj id="stage" sort="y">
    <obj id="crates" kn="scenery" res="crates" x="835" y="680" w="200" h="160" py="0.94" hit="pixel" name="crates"
         look="THIS WAY UP, says the bottom of each." use="Parcels are another department."/>

    <obj id="ball" kn="sight" res="items#twine" x="1050" y="548" w="52" h="52" py="0.85" name="ball of twine" look="Left over from the net. One hole fewer, then.">
      <click><run> <walk obj="nell" x="1000" y="560"/> <set obj="twine" st="held"/> <removeSelf/> </run></click>
    </obj>

    <obj id="bell" kn="sight" res="bell" x="690" y="536" w="130" h="260" py="0.97" name="ferry bell" look="A fine brass bell, on a gallows of its own.">
      <click> <if test="bell_mended"/> <run> <walk obj="nell" x="620" y="560"/> <play res="toll"/> </run> </click>
      <click><run> <walk obj="nell" x="620" y="560"/> <say obj="nell" text="Nothing. It has no clapper."/> </run></click>
      <drop obj="clapper" both="1" back="1">
        <run>
          <walk obj="nell" x="620" y="560"/>
          <set obj="clapper" st="used"/> <set var="bell_mended" value="1"/> <play res="toll"/>
          <say obj="nell" text="One bell, in working order. Shall we?"/>
          <say obj="barnaby" text="Ah. Oh. Five more minutes. Somebody might still come."/>
          <set var="knows_love" value="1"/>
        </run>
      </drop>
    </obj>

    <obj id="barnaby" kn="person" who="barnaby" x="330" y="566" sx="0.9" sy="0.9" name="Barnaby" look="The ferryman. He keeps glancing up at the inn.">
      <click>
        <run>
          <walk obj="nell" x="460" y="580"/> <set obj="nell" heading="180"/>
          <when test="was_rude"> <say text="Come to report me again?"/> <else> <say text="Evening, Nell."/> </else> </when>
          <choose again="1">
            <option text="Why are we not sailing?" test="not bell_mended">
              <say text="By-law nine. No ferry shall sail till the bell be rung."/>
              <say obj="nell" text="Then ring it."/>
              <say text="Can't. A gull's had the clapper. The big one, up on the cliff."/>
              <set var="knows_gull" value="1"/>
              <choose>
                <option text="Could you not just say “ding”?"> <say text="That's by-law ten."/> </option>
                <option text="I shall report this."> <say text="In writing, I hope. Nothing written ever gets anywhere."/> <set var="was_rude" value="1"/> </option>
              </choose>
            </option>
            <option text="What do gulls like?" test="knows_gull and not bell_mended">
              <say text="Whatever's yours. Failing that, one of Mrs Tansy's kippers. There's no finer… kipper."/>
            </option>
            <option text="You keep looking at the inn." once="1">
              <say text="I wrote to a person there. Asked them to come and see the sunset from the water."/>
              <say obj="nell" text="When?"/>
              <say text="Every spring for eleven years. I leave it on the bollard for the post."/>
              <say obj="nell" text="I have never seen a letter on that bollard."/>
              <set var="knows_love" value="1"/>
            </option>
            <option text="Who are you waiting for?" test="bell_mended"> <say text="Nobody. An answer. Either would do."/> </option>
            <option text="I am sorry that I was sharp." test="was_rude"> <say text="That's all right. I've been called worse by the gull."/> <set var="was_rude" value="0"/> </option>
            <option text="Do not leave without me." last="1"> <say text="Small danger of that."/> </option>
          </choose>
        </run>
      </click>
      <drop obj="letters" both="1" back="1"><run><say obj="nell" text="Return to sender? Not while there is breath in me."/></run></drop>
      <drop obj="mat" both="1" back="1"><run><say obj="nell" text="Without a postmark it is only gossip. I must stamp it first."/></run></drop>
      <drop obj="reply" both="1" back="1"> <if test="not bell_mended"/> <run><say obj="nell" text="The bell first. He will be no use to anyone once he has read this."/></run> </drop>
      <drop obj="reply" both="1" back="1">
        <set obj="cutscene" st="on"/>
        <run tag="cutscene">
          <walk obj="nell" x="460" y="580"/> <set obj="nell" heading="180"/> <set obj="reply" st="used"/>
          <say obj="nell" text="Post for you, Mr Barnaby."/>
          <say text="“Yes to all eleven. Fetching my coat.”"/>
          <delay tm="900"/>
          <when test="was_rude"> <say text="Report me all you like, Nell. All aboard!"/> <else> <say text="Well, don't just stand there, Nell. We're late!"/> </else> </when>
          <play res="toll"/> <delay tm="1200"/>
          <set obj="cutscene" st="off"/> <goto scene="ending.xml"/>
        </run>
      </drop>
    </obj>

    <obj id="nell" kn="heroine" x="1250" y="600">
      <run tag="cutscene">
        <set obj="cutscene" st="on"/>
        <walk x="640" y="610"/>
        <say text="Ninety-one letterboxes, two dogs and a goose. Now the six o'clock ferry, and my supper."/>
        <say obj="barnaby" text="Ferry's off."/>
        <say text="Of course it is."/>
        <set obj="cutscene" st="off"/>
      </run>
    </obj>
  </obj>

  <include src="bag.xml" shared="1"/>
</scene>
