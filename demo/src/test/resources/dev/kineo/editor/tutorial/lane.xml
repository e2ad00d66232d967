<scene w="1280" h="720">
  <obj id="floor" w="1280" h="720" px="0" py="0" cursor="arrow">
    <area points="30,504 1250,504 1250,690 30,690"/>
    <click>
      <run>
        <walk obj="nell" x="{pointer.x}" y="{pointer.y}"/>
      </run>
    </click>
  </obj>
  <obj id="lane" x="640" y="360" res="lane"/>
  <obj id="nell" x="200" y="640" py="1" z="1" res="nell">
    <walker area="floor" v="0.3"/>
  </obj>
  <obj id="to-game" x="60" y="580" w="120" h="200">
    <click>
      <run>
        <walk obj="nell" x="{@self.x}" y="{@self.y + 100}"/>
        <goto scene="game.xml"/>
      </run>
    </click>
  </obj>
  <obj id="loose-kipper" x="1040" y="640" res="kipper">
    <click>
      <run>
        <walk obj="nell" x="{@self.x}" y="{@self.y + 40}"/>
        <set obj="kipper" st="held"/>
        <hide/>
        <say obj="nell" text="Hardly trodden on."/>
        <removeSelf/>
      </run>
    </click>
  </obj>
  <obj id="well" x="760" y="520" res="well">
    <st id="locked">
      <click>
        <run>
          <walk obj="nell" x="{@self.x}" y="{@self.y + 130}"/>
          <say obj="nell" text="The key is far down."/>
        </run>
      </click>
      <drop obj="magnet" both="1" back="1">
        <run>
          <walk obj="nell" x="{@self.x}" y="{@self.y + 130}"/>
          <set obj="magnet" st="used"/>
          <set obj="well" st="open"/>
          <set obj="key" st="held"/>
          <say obj="nell" text="I have found the key."/>
        </run>
      </drop>
    </st>
    <st id="open"/>
  </obj>
  <obj id="door" x="392" y="408" res="door">
    <st id="locked">
      <click>
        <run>
          <walk obj="nell" x="{@self.x}" y="{@self.y + 102}"/>
          <say obj="nell" text="It is locked."/>
        </run>
      </click>
      <drop obj="key" both="1" back="1">
        <run>
          <walk obj="nell" x="{@self.x}" y="{@self.y + 102}"/>
          <set obj="key" st="used"/>
          <set obj="door" st="open"/>
        </run>
      </drop>
    </st>
    <st id="open">
      <draw res="ajar"/>
      <click>
        <run>
          <walk obj="nell" x="{@self.x}" y="{@self.y + 102}"/>
          <goto scene="inn.xml"/>
        </run>
      </click>
    </st>
  </obj>
  <include src="inventory.xml" shared="1"/>
</scene>
