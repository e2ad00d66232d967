<?xml version="1.0" encoding="UTF-8"?>
<scene w="1280" h="720" focus="1">
  <include src="common.xml"/>

  <obj id="ground" kn="room" res="lane"/>
  <obj id="sign" kn="scenery" x="726" y="314" w="90" h="70" name="inn sign"
       look="The Startled Herring." use="It swings by itself. It needs no help from me."/>
  <obj id="to-quay" kn="exit" x="45" y="590" w="90" h="240" to="quay.xml" atX="30" atY="610" name="to the quay" look="Downhill, like the rest of my day."/>
  <obj id="to-inn" kn="exit" x="392" y="410" w="120" h="200" to="inn.xml" atX="392" atY="526" name="into the inn" look="Warm light, and a smell of smoked fish."/>
  <obj id="to-cliff" kn="exit" x="1030" y="390" hit="polygon" points="-50,-70 60,-70 70,70 -110,70" to="cliff.xml" atX="1030" atY="392" name="to the cliff" look="Nobody up there has a letterbox. I have always liked it."/>

  <obj id="floor">
    <area points="20,525 810,525 950,470 1018,388 1044,388 1070,490 1180,580 1230,705 20,705" far="388 0.3" near="680 1.15">
      <hole points="660,610 700,590 820,590 860,610 860,655 660,655"/>
    </area>
  </obj>

  <obj id="stage" sort="y">
    <obj id="well" kn="sight" res="well" x="760" y="646" w="200" h="260" py="0.96" hit="pixel" name="wishing well" look="A wishing well. Somebody wished for the rope and bucket.">
      <click> <if obj="key" st="absent"/> <run> <walk obj="nell" x="640" y="640"/> <say obj="nell" text="There is an iron key down there, a good ten arms away."/> </run> </click>
      <click><run> <walk obj="nell" x="640" y="640"/> <say obj="nell" text="I wish for my supper."/> </run></click>
      <drop obj="twine" both="1" back="1"><run><say obj="nell" text="It would reach, but then what? Persuasion?"/></run></drop>
      <drop obj="magnet" both="1" back="1"><run><say obj="nell" text="Then there would be a key and a magnet down there."/></run></drop>
      <drop obj="tackle" both="1" back="1">
        <run>
          <walk obj="nell" x="640" y="640"/> <set obj="nell" heading="0"/>
          <say obj="nell" text="Down… down… and a bite!"/>
          <set obj="tackle" st="used"/> <set obj="key" st="held"/>
        </run>
      </drop>
    </obj>

    <obj id="nell" kn="heroine" x="30" y="610"> <run><walk x="170" y="610"/></run> </obj>
  </obj>

  <include src="bag.xml" shared="1"/>
</scene>
