<scene id="herring" w="1280" h="720">
  <obj id="floor" w="1280" h="720" px="0" py="0" cursor="arrow">
    <area points="30,504 1250,504 1250,690 30,690"/>
    <click>
      <run>
        <walk obj="nell" x="{pointer.x}" y="{pointer.y}"/>
      </run>
    </click>
  </obj>
  <obj id="quay" x="640" y="360" res="quay"/>
  <obj id="nell" x="300" y="640" py="1" z="1" res="nell">
    <walker area="floor" v="0.3"/>
  </obj>
  <obj id="barnaby" x="760" y="480" res="barnaby">
    <click>
      <run>
        <walk obj="nell" x="{@self.x - 140}" y="{@self.y + 120}"/>
        <say text="The inn? Locked."/>
        <say obj="nell" text="And the key?"/>
        <say text="At the bottom of the well."/>
        <choose again="1">
          <option text="Who are you?">
            <say text="I am Barnaby."/>
          </option>
          <option text="Can I help you?" obj="kipper" st="absent">
            <say text="Bring me the kipper."/>
          </option>
          <option text="Here is the kipper." obj="kipper" st="held">
            <set obj="kipper" st="used"/>
            <say text="Thank you!"/>
            <say text="Take this magnet."/>
            <set obj="magnet" st="held"/>
          </option>
          <option text="Goodbye." last="1"/>
        </choose>
      </run>
    </click>
    <drop obj="kipper" both="1" back="1">
      <run>
        <walk obj="nell" x="{@self.x - 140}" y="{@self.y + 120}"/>
        <set obj="kipper" st="used"/>
        <say text="Thank you!"/>
        <say text="Take this magnet."/>
        <set obj="magnet" st="held"/>
      </run>
    </drop>
  </obj>
  <obj id="to-lane" x="1210" y="580" w="120" h="200">
    <click>
      <run>
        <walk obj="nell" x="{@self.x}" y="{@self.y + 100}"/>
        <goto scene="lane.xml"/>
      </run>
    </click>
  </obj>
  <include src="inventory.xml" shared="1"/>
</scene>
