<?xml version="1.0" encoding="UTF-8"?>
<scene w="1280" h="720" focus="1">
  <include src="common.xml"/>
  <var id="may_borrow"/>

  <obj id="ground" kn="room" res="inn"/>
  <obj id="fire" kn="scenery" x="575" y="450" w="90" h="110" name="fire" look="Driftwood. It has travelled more than I shall today." use="If I sit down now, I shall be here till Easter.">
    <st id="burning"><draw res="cast#flame"/></st>
  </obj>
  <obj id="whale" kn="scenery" x="575" y="210" w="124" h="72" name="painting" look="“The One That Got Away.” Actual size, it says." use="It got away. Let it."/>
  <obj id="larder" kn="scenery" x="1178" y="380" w="116" h="240" name="larder" look="The smell of kippers has picked the lock from the inside." use="Staff only."/>
  <obj id="to-lane" kn="exit" x="130" y="372" w="140" h="264" to="lane.xml" atX="130" atY="530" name="to the lane" look="The way out. People forget."/>

  <obj id="board" kn="scenery" x="345" y="285" w="130" h="110" name="notices" look="LOST: thimble, spoon, spectacles, clapper. Apply to the gull." use="Unstamped. No business of mine."/>
  <obj id="holder" kn="sight" res="items#magnet" x="368" y="262" w="44" h="44" name="magnet" look="It is holding up the darts scores.">
    <click> <if test="may_borrow"/> <run> <walk obj="nell" x="340" y="530"/> <set obj="magnet" st="held"/> <removeSelf/> </run> </click>
    <click><run> <walk obj="nell" x="340" y="530"/> <say obj="tansy" text="We ask first in this house, Nell."/> </run></click>
  </obj>

  <obj id="floor">
    <area points="60,528 1220,528 1260,705 20,705" far="528 0.92" near="705 1.2">
      <hole points="710,500 1110,500 1110,580 710,580"/>
      <hole points="320,640 540,640 540,690 320,690"/>
    </area>
  </obj>

  <obj id="stage" sort="y">
    <obj res="counter" x="910" y="566" w="380" h="130" py="0.95"/>
    <obj id="table" kn="scenery" res="table" x="430" y="680" w="220" h="130" py="0.93" hit="pixel" name="table"
         look="Laid for two, and dusted daily." use="Reserved. It has been for years."/>

    <obj id="tansy" kn="person" who="tansy" x="880" y="540" flipX="1" name="Mrs Tansy" look="The landlady. She keeps glancing down at the quay.">
      <click>
        <run>
          <walk obj="nell" x="680" y="580"/> <set obj="nell" heading="0"/>
          <say text="Nothing for me today, I suppose? No. There never is."/>
          <choose again="1">
            <option text="One kipper, please." obj="key" st="absent">
              <say text="They're in the larder, dear, and the key's down the well."/>
              <say obj="nell" text="How did it get there?"/>
              <say text="I had a penny in one hand and the key in the other, and a great deal to wish for."/>
              <set var="knows_key" value="1"/>
            </option>
            <option text="May I borrow your magnet?" test="not may_borrow">
              <say text="Whatever for?"/>
              <choose>
                <option text="Official business."> <say text="So is darts."/> </option>
                <option text="I find it attractive."> <say text="We had a man barred for that one."/> </option>
                <option text="To fish for your key." test="knows_key"> <say text="Clever girl. Take it."/> <set var="may_borrow" value="1"/> </option>
              </choose>
            </option>
            <option text="What did you wish for?" test="knows_key" once="1"> <say text="A letter. Or a larger well."/> </option>
            <option text="What do you think of Barnaby?" test="knows_love" once="1">
              <say text="I never think of him. Every evening, from about five."/>
            </option>
            <option text="I must get on." last="1"> <say text="Mind the goose."/> </option>
          </choose>
        </run>
      </click>
      <drop obj="key" both="1" back="1">
        <run>
          <walk obj="nell" x="680" y="580"/> <set obj="nell" heading="0"/> <set obj="key" st="used"/>
          <say text="My key! Have the big one, and don't eat it near anybody."/>
          <set obj="kipper" st="held"/>
        </run>
      </drop>
      <drop obj="letters" both="1" back="1">
        <set obj="cutscene" st="on"/>
        <run tag="cutscene">
          <walk obj="nell" x="680" y="580"/> <set obj="nell" heading="0"/> <set obj="letters" st="used"/>
          <say obj="nell" text="Post for you, Mrs Tansy. We apologise for the delay."/>
          <say text="Eleven! And this one has been sat on."/>
          <delay tm="1000"/>
          <say text="Oh, the great silly man. Paper! Where's the paper? This will have to do."/>
          <set obj="mat" st="held"/> <set obj="cutscene" st="off"/>
        </run>
      </drop>
    </obj>

    <obj id="nell" kn="heroine" x="130" y="530"> <run><walk x="240" y="580"/></run> </obj>
  </obj>

  <include src="bag.xml" shared="1"/>
</scene>
