<scene w="1280" h="720">
  <obj id="inn" x="640" y="360" res="inn"/>
  <obj id="nell" x="260" y="520" res="nell"/>
  <obj id="tansy" x="920" y="480" res="tansy"/>
  <obj id="bell" x="700" y="480" res="bell">
    <click>
      <run>
        <say obj="tansy" text="No need to ring. Your bed is made."/>
        <say obj="nell" text="At last."/>
      </run>
    </click>
  </obj>
  <include src="inventory.xml" shared="1"/>
</scene>
