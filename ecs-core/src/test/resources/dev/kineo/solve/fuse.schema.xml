<machine>
  <extend id="effects"><add name="Light" id="fuse-light" changes="fuse-burn"/></extend>
  <extend id="sections"><add name="Bang" id="fuse-bang" reads="fuse-burn"><use id="section"/></add></extend>
</machine>
