<?xml version="1.0" encoding="UTF-8"?>
<!-- What the player carries. Every room includes it as shared. -->
<scene>
  <kind id="inventory-item">
    <st id="absent"><init visible="0"/></st>
    <st id="held"><init visible="1"/></st>
    <st id="used"><init visible="0"/></st>
    <drag/>
    <drop back="1"/>
  </kind>

  <obj id="inventory" x="16" y="16" w="auto" h="84" px="0" py="0" z="100" layout="row" gap="12" padding="10" across="0.5">
    <plate color="#171b28" al="0.7" corner="14"/>
    <obj w="56" h="64" text="Bag" size="20"/>
    <obj id="kipper" kn="inventory-item" w="64" h="64" res="kipper"/>
    <obj id="magnet" kn="inventory-item" w="64" h="64" res="magnet"/>
    <obj id="key" kn="inventory-item" w="64" h="64" res="key"/>
  </obj>
</scene>
