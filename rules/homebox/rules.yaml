# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.
format: 2
origin: http://127.0.0.1:7745

types:
  entity:
    key: id
    fields:
      - id
      - name
      - description
      - quantity
      - insured
      - archived
      - createdAt
      - updatedAt
      - purchasePrice
      - entityType
      - tags
      - assetId
      - syncChildEntityLocations
      - serialNumber
      - modelNumber
      - manufacturer
      - lifetimeWarranty
      - warrantyExpires
      - warrantyDetails
      - purchaseDate
      - purchaseFrom
      - soldDate
      - soldTo
      - soldPrice
      - soldNotes
      - notes
      - attachments
      - fields
      - parent
    references:
      entityType: {to: entity-type}
      tags: {to: tag, many: true, on_delete: clear}
      parent: {to: entity, empty: =absent}
    derived:
      type: =lower(row("entity-type", it.entityType).name)
      children: =each(related("entity", "parent", it.id), it.id)
      itemCount: =when(blank(sum(each(related("entity", "parent", it.id), it.quantity))), absent, sum(each(related("entity", "parent", it.id), it.quantity)))
    defaults:
      description: ''
      quantity: 0
      insured: false
      archived: false
      createdAt: '2026-12-25T08:41:14.359407857Z'
      updatedAt: '2026-12-25T08:41:14.359407947Z'
      purchasePrice: 0
      entityType: '68a599d8-fc79-4d23-92ab-0442fdfe6308'
      tags: []
      syncChildEntityLocations: false
      serialNumber: ''
      modelNumber: ''
      manufacturer: ''
      lifetimeWarranty: false
      warrantyExpires: ''
      warrantyDetails: ''
      purchaseDate: ''
      purchaseFrom: ''
      soldDate: ''
      soldTo: ''
      soldPrice: 0
      soldNotes: ''
      notes: ''
      attachments: []
      fields: []
      parent: =absent
    counters: {assetId: ''}
    touched: [updatedAt]

  entity-type:
    key: id
    fields: [id, name, description, isLocation, icon, createdAt, updatedAt]
    defaults:
      name: Item
      description: ''
      isLocation: false
      icon: ''
      createdAt: '2026-12-25T08:41:14.526231094Z'
      updatedAt: '2026-12-25T08:41:14.526231224Z'

  maintenance:
    key: id
    fields: [id, completedDate, scheduledDate, name, description, cost, itemID]
    references: {itemID: {to: entity, on_delete: cascade}}
    derived: {itemName: '=row("entity", it.itemID).name'}
    defaults: {completedDate: '', description: ''}

  tag:
    key: id
    fields: [id, parentId, name, description, color, icon, createdAt, updatedAt, children]
    defaults:
      parentId: '00000000-0000-0000-0000-000000000000'
      description: ''
      color: ''
      icon: ''
      createdAt: '2026-12-25T08:41:14.350726111Z'
      updatedAt: '2026-12-25T08:41:14.350726231Z'
      children: []
    touched: [updatedAt]

  user:
    key: id
    fields: [id, name, email, isSuperuser, defaultGroupId, groupIds, oidcIssuer, oidcSubject]
    defaults:
      name: Demo
      email: demo@example.com
      isSuperuser: false
      defaultGroupId: '9b21b282-4d85-4480-9176-76bb96ea4c00'
      groupIds: ['9b21b282-4d85-4480-9176-76bb96ea4c00']
      oidcIssuer: null
      oidcSubject: null

views:
  entity:
    id: =it.id
    assetId: =it.assetId
    name: =it.name
    description: =it.description
    quantity: =it.quantity
    insured: =it.insured
    archived: =it.archived
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    purchasePrice: =it.purchasePrice
    entityType: =show("entity-type", row("entity-type", it.entityType))
    tags: =show("tag", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags)))
    soldDate: =it.soldDate

  entity-2:
    parent: =show("entity", row("entity", it.parent))
    id: =it.id
    name: =it.name
    description: =it.description
    quantity: =it.quantity
    insured: =it.insured
    archived: =it.archived
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    purchasePrice: =it.purchasePrice
    entityType: =show("entity-type", row("entity-type", it.entityType))
    tags: =show("tag", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags)))
    assetId: =it.assetId
    syncChildEntityLocations: =it.syncChildEntityLocations
    serialNumber: =it.serialNumber
    modelNumber: =it.modelNumber
    manufacturer: =it.manufacturer
    lifetimeWarranty: =it.lifetimeWarranty
    warrantyExpires: =it.warrantyExpires
    warrantyDetails: =it.warrantyDetails
    purchaseDate: =it.purchaseDate
    purchaseFrom: =it.purchaseFrom
    soldDate: =it.soldDate
    soldTo: =it.soldTo
    soldPrice: =it.soldPrice
    soldNotes: =it.soldNotes
    notes: =it.notes
    attachments: =it.attachments
    fields: =it.fields

  entity-3:
    id: =it.id
    assetId: =it.assetId
    name: =it.name
    description: =it.description
    quantity: =it.quantity
    insured: =it.insured
    archived: =it.archived
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    purchasePrice: =it.purchasePrice
    tags: =show("tag", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags)))
    soldDate: =it.soldDate

  entity-4:
    id: =it.id
    assetId: =it.assetId
    name: =it.name
    description: =it.description
    quantity: =it.quantity
    insured: =it.insured
    archived: =it.archived
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    purchasePrice: =it.purchasePrice
    parent: =show("entity-3", row("entity", it.parent))
    entityType: =show("entity-type", row("entity-type", it.entityType))
    tags: =show("tag", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags)))
    soldDate: =it.soldDate
    itemCount: =it.itemCount

  entity-tree:
    id: =it.id
    name: =it.name
    type: =it.type
    children: =show("entity-tree", sort(row("entity", when(has(list(query.withItems, ","), "true"), it.children, [])), "name nocase asc"))

  entity-type:
    id: =it.id
    name: =it.name
    description: =it.description
    isLocation: =it.isLocation
    icon: =it.icon
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt

  maintenance:
    id: =it.id
    completedDate: =it.completedDate
    scheduledDate: =it.scheduledDate
    name: =it.name
    description: =it.description
    cost: =it.cost
    itemName: =it.itemName
    itemID: =it.itemID

  maintenance-2:
    id: =it.id
    completedDate: =it.completedDate
    scheduledDate: =it.scheduledDate
    name: =it.name
    description: =it.description
    cost: =it.cost

  tag:
    id: =it.id
    parentId: =it.parentId
    name: =it.name
    description: =it.description
    color: =it.color
    icon: =it.icon
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt

  tag-2:
    id: =it.id
    parentId: =it.parentId
    name: =it.name
    description: =it.description
    color: =it.color
    icon: =it.icon
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    children: =it.children

  user:
    id: =it.id
    name: =it.name
    email: =it.email
    isSuperuser: =it.isSuperuser
    defaultGroupId: =it.defaultGroupId
    groupIds: =it.groupIds
    oidcIssuer: =it.oidcIssuer
    oidcSubject: =it.oidcSubject

routes:
  GET /api/v1/entities:
    verdict: served
    action: list
    entity: entity
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    accepts:
      query/isLocation: {values: ['true', 'false']}
      query/parentIds: {}
      query/tags: {}
      query/page: {format: positive}
      query/pageSize: {format: positive}
      query/q: {}
    let:
      found: =sort(where(rows("entity"), (empty(query.isLocation) or equals(row("entity-type", it.entityType).isLocation, query.isLocation)) and (empty(query.parentIds) or equals(it.parent, query.parentIds)) and (empty(query.tags) or agree("tags", equals(it.tags, query.tags), equals(it.tags, list(query.tags, ",")), has_all(it.tags, list(query.tags, ",")))) and (empty(query.q) or agree("search", search(query.q, it.name, it.description), search(query.q, it.name, it.description, it.assetId, it.manufacturer, it.type))) and (sent(query.isLocation) or not row("entity-type", it.entityType).isLocation)), "name nocase asc")
      total: =count(found)
      size: =default(number(query.pageSize), page_size(found, 10))
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body:
        page: =default(number(query.page), -1)
        pageSize: =default(number(query.pageSize), -1)
        total: =total
        items: =show("entity-4", page)
        totalPrice: =sum(each(page, it.purchasePrice))
    evidence:
      - 'recording.har entry 7: GET /api/v1/entities?isLocation=true'
      - 'recording.har entry 96: GET /api/v1/entities?isLocation=true'
      - 'recording.har entry 159: GET /api/v1/entities'
    example: {path: /api/v1/entities}

  POST /api/v1/entities:
    verdict: served
    action: create
    entity: entity
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    request_type: application/json
    checks:
      - when: =not sent(body.name)
        answer:
          status: 422
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body:
            error: Validation Error
            fields:
              Name: 'Key: ''EntityCreate.Name'' Error:Field validation for ''Name'' failed on the ''required'' tag'
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess:
          status: 422
          headers: {content-type: application/json; charset=utf-8}
          body:
            error: Validation Error
            fields:
              Name: 'Key: ''EntityCreate.Name'' Error:Field validation for ''Name'' failed on the ''required'' tag'
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/parentId: {types: [string], format: uuid, refers: entity, field: parent}
      body/quantity: {types: [integer], field: quantity}
      body/description: {types: [string], field: description}
      body/tagIds: {types: [array], field: tags}
      body/tagIds/*: {types: [string], refers: tag}
      body/entityTypeId: {types: [string], format: uuid, refers: entity-type, field: entityType}
    effects:
      - action: create
        type: entity
        name: this
        set:
          id: =uuid()
          entityType: =default(body.entityTypeId, "68a599d8-fc79-4d23-92ab-0442fdfe6308")
          parent: =body.parentId
          manufacturer: ''
          quantity: =default(body.quantity, 0)
          purchasePrice: 0
          insured: false
          name: =body.name
          tags: =default(body.tagIds, [])
          description: =default(body.description, "")
          serialNumber: ''
          modelNumber: ''
          warrantyExpires: ''
          warrantyDetails: ''
          purchaseDate: ''
          purchaseFrom: ''
          soldDate: ''
          soldTo: ''
          soldNotes: ''
          notes: ''
          soldPrice: 0
          attachments: []
          fields: []
          archived: false
          syncChildEntityLocations: false
          lifetimeWarranty: false
          assetId: =pad(past_largest("entity.assetId"), "###-###")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    answer:
      status: 201
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: =show("entity-2", this)
    evidence:
      - 'recording.har entry 36: POST /api/v1/entities'
      - 'recording.har entry 80: POST /api/v1/entities'
      - 'recording.har entry 136: POST /api/v1/entities'
    example:
      path: /api/v1/entities
      body:
        name: Review lantern orchard q3
        parentId: eadd7b2f-6b9c-4a9b-aaa8-302153cc2446
        quantity: 9
        description: Lantern festival travel kitchen bridge compass parcel rollout.
        tagIds: [e63a4cc9-7b10-4ad1-b605-6e2fb6a4b244]

  GET /api/v1/entities/tree:
    verdict: served
    action: list
    entity: entity
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    accepts: {query/withItems: {values: ['true', 'false']}}
    let:
      found: =sort(where(rows("entity"), (empty(query.withItems) or equals(row("entity-type", it.entityType).isLocation, query.withItems)) and it.type == "location"), "name nocase asc")
      total: =count(found)
      size: null
      skip: 0
      page: =found
    answer:
      status: 200
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: =show("entity-tree", page)
    evidence:
      - 'recording.har entry 4: GET /api/v1/entities/tree'
      - 'recording.har entry 53: GET /api/v1/entities/tree'
      - 'recording.har entry 139: GET /api/v1/entities/tree'
    example: {path: /api/v1/entities/tree}

  DELETE /api/v1/entities/{entity}:
    verdict: served
    action: delete
    entity: entity
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    find: {entity: '=row("entity", path.entity)', this: =entity}
    checks:
      - when: =not entity
        reason: unknown-reference
        detail: The entity that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    accepts: {path/entity: {format: uuid}}
    effects: [{action: delete, type: entity, target: =this}]
    answer:
      status: 204
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
    evidence:
      - 'recording.har entry 69: DELETE /api/v1/entities/dd6122d4-d5dc-4930-b9cc-491291e183e0'
      - 'recording.har entry 111: DELETE /api/v1/entities/f327dfcd-b07b-4056-8b77-8464db4dfcbc'
      - 'recording.har entry 153: DELETE /api/v1/entities/db459ff9-9ee5-4753-8b8f-d09007204ebc'
    example: {path: /api/v1/entities/dd6122d4-d5dc-4930-b9cc-491291e183e0}

  GET /api/v1/entities/{entity}:
    verdict: served
    action: read
    entity: entity
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    find: {entity: '=row("entity", path.entity)'}
    checks:
      - when: =not entity
        answer:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    accepts: {path/entity: {format: uuid}}
    answer:
      status: 200
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: =show("entity-2", entity)
    evidence:
      - 'recording.har entry 16: GET /api/v1/entities/4fcd1881-b427-4329-ae67-e186a63c34cd'
      - 'recording.har entry 47: GET /api/v1/entities/5add749d-355d-454b-b6f8-d35f86516524'
      - 'recording.har entry 151: GET /api/v1/entities/ebe7ea5e-2333-49af-8152-65d1a1187cc0'
    example: {path: /api/v1/entities/4fcd1881-b427-4329-ae67-e186a63c34cd}

  PATCH /api/v1/entities/{entity}:
    verdict: served
    action: update
    entity: entity
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    request_type: application/json
    find: {entity: '=row("entity", path.entity)', this: =entity}
    checks:
      - when: =not entity
        reason: unknown-reference
        detail: The entity that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    accepts:
      path/entity: {format: uuid}
      body: {types: [object], required: true}
      body/id: {required: true, same: =entity.id}
      body/quantity: {types: [integer], field: quantity}
      body/parentId: {types: [string], format: uuid, refers: entity, field: parent}
    effects:
      - action: update
        type: entity
        name: this
        target: =this
        set:
          parent: =default(body.parentId, old.parent)
          quantity: =default(body.quantity, old.quantity)
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    answer:
      status: 200
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: =show("entity-2", this)
    evidence:
      - 'recording.har entry 44: PATCH /api/v1/entities/cddb9a0c-a52c-46f2-9cde-e6d4211f83f2'
      - 'recording.har entry 88: PATCH /api/v1/entities/085c4b3e-caac-4b7b-9673-425727ded934'
      - 'recording.har entry 132: PATCH /api/v1/entities/b72ac0ff-4eb4-4b22-b883-559ac56ba75f'
    example:
      path: /api/v1/entities/cddb9a0c-a52c-46f2-9cde-e6d4211f83f2
      body: {id: cddb9a0c-a52c-46f2-9cde-e6d4211f83f2, quantity: 37}

  PUT /api/v1/entities/{entity}:
    verdict: served
    action: update
    entity: entity
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    request_type: application/json
    find: {entity: '=row("entity", path.entity)', this: =entity}
    checks:
      - when: =not entity
        reason: unknown-reference
        detail: The entity that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    accepts:
      path/entity: {format: uuid}
      body: {types: [object], required: true}
      body/id: {required: true, same: =entity.id}
      body/assetId: {same: =this.assetId, field: assetId}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/description: {types: [string], required: true, field: description}
      body/quantity: {required: true, same: =this.quantity, field: quantity}
      body/insured: {types: [boolean], required: true, field: insured}
      body/archived: {same: =this.archived, field: archived}
      body/manufacturer: {types: [string], required: true, field: manufacturer}
      body/purchasePrice: {types: [integer], required: true, field: purchasePrice}
      body/notes: {same: =this.notes, field: notes}
      body/parentId: {required: true, same: =this.parent, field: parent}
      body/entityTypeId: {required: true, same: =this.entityType, field: entityType}
      body/tagIds: {required: true, same: =this.tags, field: tags}
    effects:
      - action: update
        type: entity
        name: this
        target: =this
        set:
          purchasePrice: =body.purchasePrice
          insured: =body.insured
          manufacturer: =body.manufacturer
          name: =body.name
          description: =body.description
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    answer:
      status: 200
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: =show("entity-2", this)
    evidence:
      - 'recording.har entry 41: PUT /api/v1/entities/cddb9a0c-a52c-46f2-9cde-e6d4211f83f2'
      - 'recording.har entry 85: PUT /api/v1/entities/db459ff9-9ee5-4753-8b8f-d09007204ebc'
      - 'recording.har entry 127: PUT /api/v1/entities/97c11b2c-40d7-4dc2-86ca-90b3db26e80d'
    example:
      path: /api/v1/entities/cddb9a0c-a52c-46f2-9cde-e6d4211f83f2
      body:
        id: cddb9a0c-a52c-46f2-9cde-e6d4211f83f2
        assetId: '000-005'
        name: Signal rollout
        description: Ledger parcel festival engine timber velvet.
        quantity: 3
        insured: true
        archived: false
        manufacturer: Rollout
        purchasePrice: 213
        notes: ''
        parentId: eadd7b2f-6b9c-4a9b-aaa8-302153cc2446
        entityTypeId: '68a599d8-fc79-4d23-92ab-0442fdfe6308'
        tagIds: []

  GET /api/v1/entities/{entity}/maintenance:
    verdict: served
    action: list
    entity: maintenance
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    find: {entity: '=row("entity", path.entity)'}
    checks:
      - when: =not entity
        reason: unknown-reference
        detail: The entity that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
      - when: =has(["location"], entity.type)
        reason: fixed-value
        detail: No recorded call lists these where the entity's `type` is location.
    accepts: {path/entity: {format: uuid}, query/status: {required: true, values: [both]}}
    let:
      found: =sort(seen(related("maintenance", "itemID", entity.id)), "scheduledDate desc")
      gap: '=unseen("maintenance", "itemID", entity.id, signature(), {"01280f3b-7d9a-4109-845e-901937ae866d?status=both": [0, null], "953278b5-ec21-4b48-b153-3a2cc6012d7c?status=both": [0, null], "085c4b3e-caac-4b7b-9673-425727ded934?status=both": [0, null], "f327dfcd-b07b-4056-8b77-8464db4dfcbc?status=both": [0, null], "b72ac0ff-4eb4-4b22-b883-559ac56ba75f?status=both": [0, null], "97c11b2c-40d7-4dc2-86ca-90b3db26e80d?status=both": [0, null], "5add749d-355d-454b-b6f8-d35f86516524?status=both": [0, null], "cddb9a0c-a52c-46f2-9cde-e6d4211f83f2?status=both": [0, null]})'
      total: =count(found) + gap[0]
      size: null
      skip: 0
      page: =found
    answer:
      status: 200
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: =show("maintenance", page)
    evidence:
      - 'recording.har entry 28: GET /api/v1/entities/01280f3b-7d9a-4109-845e-901937ae866d/maintenance?status=both'
      - 'recording.har entry 34: GET /api/v1/entities/5add749d-355d-454b-b6f8-d35f86516524/maintenance?status=both'
      - 'recording.har entry 161: GET /api/v1/entities/01280f3b-7d9a-4109-845e-901937ae866d/maintenance?status=both'
    example: {path: /api/v1/entities/01280f3b-7d9a-4109-845e-901937ae866d/maintenance, query: {status: both}}

  POST /api/v1/entities/{entity}/maintenance:
    verdict: served
    action: create
    entity: maintenance
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    request_type: application/json
    find: {entity: '=row("entity", path.entity)'}
    checks:
      - when: =not entity
        reason: unknown-reference
        detail: The entity that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess:
          status: 422
          headers: {content-type: application/json; charset=utf-8}
          body:
            error: Validation Error
            fields:
              Name: 'Key: ''EntityCreate.Name'' Error:Field validation for ''Name'' failed on the ''required'' tag'
    accepts:
      path/entity: {format: uuid}
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/scheduledDate: {types: [string], format: date, required: true, field: scheduledDate}
      body/cost: {types: [string], format: filled, required: true, field: cost}
      body/description: {types: [string], field: description}
    effects:
      - action: create
        type: maintenance
        name: this
        set:
          id: =uuid()
          itemID: =entity.id
          cost: =body.cost
          scheduledDate: =body.scheduledDate
          name: =body.name
          description: =default(body.description, "")
          completedDate: ''
    answer:
      status: 201
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: =show("maintenance-2", this)
    evidence:
      - 'recording.har entry 61: POST /api/v1/entities/01280f3b-7d9a-4109-845e-901937ae866d/maintenance'
      - 'recording.har entry 63: POST /api/v1/entities/01280f3b-7d9a-4109-845e-901937ae866d/maintenance'
      - 'recording.har entry 147: POST /api/v1/entities/01280f3b-7d9a-4109-845e-901937ae866d/maintenance'
    example:
      path: /api/v1/entities/01280f3b-7d9a-4109-845e-901937ae866d/maintenance
      body:
        name: Timber bridge
        scheduledDate: '2032-04-14'
        cost: '47'
        description: Copper orchard studio ledger summit saffron.

  GET /api/v1/entity-types:
    verdict: served
    action: list
    entity: entity-type
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    let:
      found: =agree("order", sort(rows("entity-type"), "_created desc"), sort(rows("entity-type"), "name nocase asc"))
      total: =count(found)
      size: null
      skip: 0
      page: =found
    answer:
      status: 200
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: =show("entity-type", page)
    evidence: ['recording.har entry 6: GET /api/v1/entity-types']
    example: {path: /api/v1/entity-types}

  GET /api/v1/groups/statistics:
    verdict: served
    action: read
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    answer:
      status: 200
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body:
        totalUsers: 1
        totalItems: =count(where(rows("entity"), it.type == "item"))
        totalLocations: =count(where(rows("entity"), it.type == "location"))
        totalTags: =count(rows("tag"))
        totalItemPrice: =sum(each(rows("entity"), it.quantity * it.purchasePrice))
        totalWithWarranty: 0
    evidence:
      - 'recording.har entry 3: GET /api/v1/groups/statistics'
      - 'recording.har entry 83: GET /api/v1/groups/statistics'
      - 'recording.har entry 156: GET /api/v1/groups/statistics'
    example: {path: /api/v1/groups/statistics}

  DELETE /api/v1/maintenance/{maintenance}:
    verdict: served
    action: delete
    entity: maintenance
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    find: {maintenance: '=row("maintenance", path.maintenance)', this: =maintenance}
    checks:
      - when: =not maintenance
        reason: unknown-reference
        detail: The maintenance that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    accepts: {path/maintenance: {format: uuid}}
    effects: [{action: delete, type: maintenance, target: =this}]
    answer:
      status: 204
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
    evidence:
      - 'recording.har entry 76: DELETE /api/v1/maintenance/ea5c273d-2981-4ecb-a597-5268b151a29f'
      - 'recording.har entry 118: DELETE /api/v1/maintenance/b8e2d230-7d64-4505-8ce0-95dc9537f6df'
      - 'recording.har entry 160: DELETE /api/v1/maintenance/10589901-165c-4e68-a3f1-385bf55df8de'
    example: {path: /api/v1/maintenance/ea5c273d-2981-4ecb-a597-5268b151a29f}

  GET /api/v1/status:
    verdict: served
    evidence: ['recording.har entry 0: GET /api/v1/status']
    example: {path: /api/v1/status}

  GET /api/v1/tags:
    verdict: served
    action: list
    entity: tag
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    let: {found: '=sort(rows("tag"), "name asc")', total: =count(found), size: null, skip: 0, page: =found}
    answer:
      status: 200
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: =show("tag", page)
    evidence:
      - 'recording.har entry 9: GET /api/v1/tags'
      - 'recording.har entry 100: GET /api/v1/tags'
      - 'recording.har entry 158: GET /api/v1/tags'
    example: {path: /api/v1/tags}

  POST /api/v1/tags:
    verdict: served
    action: create
    entity: tag
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess:
          status: 422
          headers: {content-type: application/json; charset=utf-8}
          body:
            error: Validation Error
            fields:
              Name: 'Key: ''EntityCreate.Name'' Error:Field validation for ''Name'' failed on the ''required'' tag'
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/description: {types: [string], field: description}
      body/color: {types: [string], format: color, field: color}
    effects:
      - action: create
        type: tag
        name: this
        set:
          id: =uuid()
          color: =default(body.color, "")
          name: =body.name
          description: =default(body.description, "")
          icon: ''
          children: []
          createdAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
          parentId: '00000000-0000-0000-0000-000000000000'
    answer:
      status: 201
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: =show("tag-2", this)
    evidence:
      - 'recording.har entry 54: POST /api/v1/tags'
      - 'recording.har entry 98: POST /api/v1/tags'
      - 'recording.har entry 140: POST /api/v1/tags'
    example:
      path: /api/v1/tags
      body: {name: Studio bridge, description: Archive quarterly island canal., color: '#190be9'}

  DELETE /api/v1/tags/{tag}:
    verdict: served
    action: delete
    entity: tag
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    find: {tag: '=row("tag", path.tag)', this: =tag}
    checks:
      - when: =not tag
        reason: unknown-reference
        detail: The tag that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    accepts: {path/tag: {format: uuid}}
    effects: [{action: delete, type: tag, target: =this}]
    answer:
      status: 204
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
    evidence:
      - 'recording.har entry 73: DELETE /api/v1/tags/d7b6b125-64c5-4bbf-956c-f85fc5c9e40e'
      - 'recording.har entry 115: DELETE /api/v1/tags/a1698eaf-439e-4e56-9669-9c0c777b7a5b'
      - 'recording.har entry 157: DELETE /api/v1/tags/ed7606ee-ac2d-4dbd-af3e-d0245dd07a2c'
    example: {path: /api/v1/tags/d7b6b125-64c5-4bbf-956c-f85fc5c9e40e}

  GET /api/v1/tags/{tag}:
    verdict: served
    action: read
    entity: tag
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    find: {tag: '=row("tag", path.tag)'}
    checks:
      - when: =not tag
        answer:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    accepts: {path/tag: {format: uuid}}
    answer:
      status: 200
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: =show("tag-2", tag)
    evidence:
      - 'recording.har entry 10: GET /api/v1/tags/e63a4cc9-7b10-4ad1-b605-6e2fb6a4b244'
      - 'recording.har entry 15: GET /api/v1/tags/1351b47d-99a6-4b53-b400-d8af28561455'
      - 'recording.har entry 145: GET /api/v1/tags/5d07a77d-1f78-4643-bea0-4646d09236f6'
    example: {path: /api/v1/tags/e63a4cc9-7b10-4ad1-b605-6e2fb6a4b244}

  PUT /api/v1/tags/{tag}:
    verdict: served
    action: update
    entity: tag
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    request_type: application/json
    find: {tag: '=row("tag", path.tag)', this: =tag}
    checks:
      - when: =not tag
        reason: unknown-reference
        detail: The tag that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    accepts:
      path/tag: {format: uuid}
      body: {types: [object], required: true}
      body/id: {required: true, same: =tag.id}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/description: {types: [string], field: description}
      body/color: {types: [string], format: color, field: color}
    effects:
      - action: update
        type: tag
        name: this
        target: =this
        set:
          color: =default(body.color, "")
          name: =body.name
          description: =default(body.description, "")
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    answer:
      status: 200
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: =show("tag-2", this)
    evidence:
      - 'recording.har entry 58: PUT /api/v1/tags/58b73096-2d0e-40fb-80b0-d1da356b8ef8'
      - 'recording.har entry 102: PUT /api/v1/tags/e4f20db0-6f19-4904-a104-e33f1edda374'
      - 'recording.har entry 144: PUT /api/v1/tags/5d07a77d-1f78-4643-bea0-4646d09236f6'
    example:
      path: /api/v1/tags/58b73096-2d0e-40fb-80b0-d1da356b8ef8
      body:
        id: '58b73096-2d0e-40fb-80b0-d1da356b8ef8'
        name: Budget backlog
        description: Rollout festival compass studio engine walnut kitchen.
        color: '#ac4b7d'

  GET /api/v1/users/self:
    verdict: served
    action: read
    entity: user
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {error: authorization header or query is required}
    answer:
      status: 200
      headers:
        content-origin-embedder-policy: require-corp
        content-origin-opener-policy: same-origin
        content-origin-resource-policy: same-site
        content-type: application/json; charset=utf-8
        permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
        referrer-policy: no-referrer
        x-content-type-options: nosniff
        x-frame-options: DENY
        x-permitted-cross-domain-policies: none
      body: {item: '=show("user", row("user", "7e72b317-0738-4071-be46-60f6a405e139"))'}
    evidence: ['recording.har entry 1: GET /api/v1/users/self']
    example: {path: /api/v1/users/self}
scheme: bearer
conventions: true

guessed_routes:
  GET /api/v1/maintenance/{maintenance}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /api/v1/maintenance/{maintenance}.
      record: Record GET /api/v1/maintenance/{maintenance}.
    action: read
    entity: maintenance
    find: {this: '=row("maintenance", path.maintenance)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The maintenance that the call names does not exist.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("maintenance-2", this)'}

  PATCH /api/v1/maintenance/{maintenance}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/maintenance/{maintenance}.
      record: Record PATCH /api/v1/maintenance/{maintenance}.
    action: update
    entity: maintenance
    find: {this: '=row("maintenance", path.maintenance)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The maintenance that the call names does not exist.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    effects: [{action: update, type: maintenance, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("maintenance-2", this)'}

  PUT /api/v1/maintenance/{maintenance}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/maintenance/{maintenance}.
      record: Record PUT /api/v1/maintenance/{maintenance}.
    action: update
    entity: maintenance
    find: {this: '=row("maintenance", path.maintenance)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The maintenance that the call names does not exist.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    effects: [{action: update, type: maintenance, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("maintenance-2", this)'}

  PATCH /api/v1/tags/{tag}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/tags/{tag}.
      record: Record PATCH /api/v1/tags/{tag}.
    action: update
    entity: tag
    find: {this: '=row("tag", path.tag)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The tag that the call names does not exist.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    effects:
      - action: update
        type: tag
        name: this
        target: =this
        set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffffffffZ")'}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("tag-2", this)'}

  GET /api/v1/entity-types/{entity_type}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /api/v1/entity-types/{entity_type}.
      record: Record GET /api/v1/entity-types/{entity_type}.
    action: read
    entity: entity-type
    find: {this: '=row("entity-type", path.entity_type)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The entity-type that the call names does not exist.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("entity-type", this)'}

  PATCH /api/v1/entity-types/{entity_type}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/entity-types/{entity_type}.
      record: Record PATCH /api/v1/entity-types/{entity_type}.
    action: update
    entity: entity-type
    find: {this: '=row("entity-type", path.entity_type)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The entity-type that the call names does not exist.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    effects:
      - action: update
        type: entity-type
        name: this
        target: =this
        set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffffffffZ")'}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("entity-type", this)'}

  PUT /api/v1/entity-types/{entity_type}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/entity-types/{entity_type}.
      record: Record PUT /api/v1/entity-types/{entity_type}.
    action: update
    entity: entity-type
    find: {this: '=row("entity-type", path.entity_type)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The entity-type that the call names does not exist.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    effects:
      - action: update
        type: entity-type
        name: this
        target: =this
        set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffffffffZ")'}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("entity-type", this)'}

  DELETE /api/v1/entity-types/{entity_type}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/entity-types/{entity_type}.
      record: Record DELETE /api/v1/entity-types/{entity_type}.
    action: delete
    entity: entity-type
    find: {this: '=row("entity-type", path.entity_type)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The entity-type that the call names does not exist.
        guess:
          status: 404
          headers:
            content-origin-embedder-policy: require-corp
            content-origin-opener-policy: same-origin
            content-origin-resource-policy: same-site
            content-type: application/json; charset=utf-8
            permissions-policy: accelerometer=(), autoplay=(), camera=(self), cross-origin-isolated=(), display-capture=(), encrypted-media=(), fullscreen=(), geolocation=(), gyroscope=(), keyboard-map=(), magnetometer=(), microphone=(), midi=(), payment=(), picture-in-picture=(), publickey-credentials-get=(), screen-wake-lock=(), sync-xhr=(self), usb=(), web-share=(), xr-spatial-tracking=(), clipboard-read=(), clipboard-write=(self), gamepad=(), hid=(), idle-detection=(), interest-cohort=(), serial=(), unload=()
            referrer-policy: no-referrer
            x-content-type-options: nosniff
            x-frame-options: DENY
            x-permitted-cross-domain-policies: none
          body: {error: Not Found}
    effects: [{action: delete, type: entity-type, target: =this}]
    answer: {status: 204}

forecast:
  strict: 93

  best_effort: 99
