# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.
format: 2
origin: http://127.0.0.1:9000

types:
  food:
    key: id
    fields: [id, name, pluralName, description, extras, onHand, labelId, aliases, label, createdAt, updatedAt]
    defaults:
      pluralName: null
      description: ''
      extras: {}
      onHand: false
      labelId: null
      aliases: []
      label: null
      createdAt: '2026-12-25T06:24:04.650752Z'
      updatedAt: '2026-12-25T06:24:04.650759Z'
    touched: [updatedAt]

  list:
    key: id
    fields:
      - id
      - name
      - extras
      - createdAt
      - updatedAt
      - groupId
      - userId
      - listItems
      - householdId
      - recipeReferences
      - labelSettings
    references: {userId: {to: user}}
    defaults:
      extras: {}
      createdAt: '2026-12-25T06:24:04.880936Z'
      updatedAt: '2026-12-25T06:24:04.880941Z'
      groupId: c43c5e3a-936f-4d2d-8bcc-706e7c60bfe3
      userId: '18178007-dfaf-4964-8b90-6e8f4104d244'
      listItems: []
      householdId: '288c6a9e-da02-4a76-be22-c2ad67980987'
      recipeReferences: []
      labelSettings: []

  recipe:
    key: id
    fields:
      - id
      - userId
      - householdId
      - groupId
      - name
      - slug
      - image
      - recipeYield
      - totalTime
      - prepTime
      - cookTime
      - performTime
      - description
      - recipeCategory
      - tags
      - tools
      - rating
      - orgURL
      - dateAdded
      - dateUpdated
      - createdAt
      - updatedAt
      - lastMade
      - recipeIngredient
      - recipeInstructions
      - nutrition
      - settings
      - assets
      - notes
      - extras
      - comments
    references: {userId: {to: user}, tags: {to: tag, many: true, on_delete: clear}}
    defaults:
      userId: '18178007-dfaf-4964-8b90-6e8f4104d244'
      householdId: '288c6a9e-da02-4a76-be22-c2ad67980987'
      groupId: c43c5e3a-936f-4d2d-8bcc-706e7c60bfe3
      slug: invoice-garden
      image: null
      recipeYield: null
      totalTime: null
      prepTime: null
      cookTime: null
      performTime: null
      description: ''
      recipeCategory: []
      tags: []
      tools: []
      rating: null
      orgURL: null
      dateAdded: '2026-12-25'
      dateUpdated: '2026-12-25T06:24:04.763741Z'
      createdAt: '2026-12-25T06:24:04.671318Z'
      updatedAt: '2026-12-25T06:24:04.766322Z'
      lastMade: null
      recipeIngredient:
        - quantity: 1.0
          unit: null
          food: null
          note: pantry
          isFood: false
          disableAmount: true
          display: pantry
          title: null
          originalText: null
          referenceId: d1a471d3-3250-4c93-8373-94e7c5732e40
        - quantity: 1.0
          unit: null
          food: null
          note: velvet
          isFood: false
          disableAmount: true
          display: velvet
          title: null
          originalText: null
          referenceId: '74285b70-1a8f-40b6-ac40-072001b29b02'
      nutrition:
        calories: null
        carbohydrateContent: null
        cholesterolContent: null
        fatContent: null
        fiberContent: null
        proteinContent: null
        saturatedFatContent: null
        sodiumContent: null
        sugarContent: null
        transFatContent: null
        unsaturatedFatContent: null
      settings:
        public: false
        showNutrition: false
        showAssets: false
        landscapeView: false
        disableComments: false
        disableAmount: true
        locked: false
      assets: []
      notes: []
      extras: {}
      comments: []
    unique: [[slug]]
    touched: [dateUpdated, updatedAt]

  tag:
    key: id
    fields: [id, name, recipes, groupId]
    derived: {slug: '=slug(it.name, "-", {"&": " ", "accents": "plain"})'}
    defaults: {recipes: [], groupId: c43c5e3a-936f-4d2d-8bcc-706e7c60bfe3}

  user:
    key: id
    fields:
      - id
      - username
      - fullName
      - email
      - authMethod
      - admin
      - group
      - household
      - advanced
      - canInvite
      - canManage
      - canManageHousehold
      - canOrganize
      - groupId
      - groupSlug
      - householdId
      - householdSlug
      - tokens
      - cacheKey
    defaults:
      username: admin
      fullName: Change Me
      email: changeme@example.com
      authMethod: Mealie
      admin: true
      group: Home
      household: Family
      advanced: true
      canInvite: true
      canManage: true
      canManageHousehold: true
      canOrganize: true
      groupId: c43c5e3a-936f-4d2d-8bcc-706e7c60bfe3
      groupSlug: home
      householdId: '288c6a9e-da02-4a76-be22-c2ad67980987'
      householdSlug: family
      tokens: []
      cacheKey: '1234'

views:
  food:
    id: =it.id
    name: =it.name
    pluralName: =it.pluralName
    description: =it.description
    extras: =it.extras
    onHand: =it.onHand
    labelId: =it.labelId
    aliases: =it.aliases
    label: =it.label
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt

  list:
    name: =it.name
    extras: =it.extras
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    groupId: =it.groupId
    userId: =it.userId
    id: =it.id
    listItems: =it.listItems
    householdId: =it.householdId
    recipeReferences: =it.recipeReferences
    labelSettings: =it.labelSettings

  list-2:
    name: =it.name
    extras: =it.extras
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    groupId: =it.groupId
    userId: =it.userId
    id: =it.id
    householdId: =it.householdId
    recipeReferences: =it.recipeReferences
    labelSettings: =it.labelSettings

  recipe:
    id: =it.id
    userId: =it.userId
    householdId: =it.householdId
    groupId: =it.groupId
    name: =it.name
    slug: =it.slug
    image: =it.image
    recipeYield: =it.recipeYield
    totalTime: =it.totalTime
    prepTime: =it.prepTime
    cookTime: =it.cookTime
    performTime: =it.performTime
    description: =it.description
    recipeCategory: =it.recipeCategory
    tags: =show("tag", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags)))
    tools: =it.tools
    rating: =it.rating
    orgURL: =it.orgURL
    dateAdded: =it.dateAdded
    dateUpdated: =it.dateUpdated
    createdAt: =it.createdAt
    updatedAt: =it.updatedAt
    lastMade: =it.lastMade
    recipeIngredient: =it.recipeIngredient
    recipeInstructions: =it.recipeInstructions
    nutrition: =it.nutrition
    settings: =it.settings
    assets: =it.assets
    notes: =it.notes
    extras: =it.extras
    comments: =it.comments

  recipe-2:
    id: =it.id
    userId: =it.userId
    householdId: =it.householdId
    groupId: =it.groupId
    name: =it.name
    slug: =it.slug
    image: =it.image
    recipeYield: =it.recipeYield
    totalTime: =it.totalTime
    prepTime: =it.prepTime
    cookTime: =it.cookTime
    performTime: =it.performTime
    description: =it.description
    recipeCategory: =it.recipeCategory
    tags: =show("tag", agree("order of tags", sort(row("tag", it.tags), "_created asc"), sort(row("tag", it.tags), "name nocase asc"), row("tag", it.tags)))
    tools: =it.tools
    rating: =it.rating
    orgURL: =it.orgURL
    dateAdded: =it.dateAdded
    dateUpdated: =clock(it.dateUpdated, "YYYY-MM-DDThh:mm:ss.ffffff+00:00")
    createdAt: =clock(it.createdAt, "YYYY-MM-DDThh:mm:ss.ffffff+00:00")
    updatedAt: =clock(it.updatedAt, "YYYY-MM-DDThh:mm:ss.ffffff+00:00")
    lastMade: =it.lastMade

  tag:
    id: =it.id
    name: =it.name
    slug: =it.slug

  tag-2:
    name: =it.name
    id: =it.id
    slug: =it.slug
    recipes: =it.recipes

  tag-3:
    name: =it.name
    groupId: c43c5e3a-936f-4d2d-8bcc-706e7c60bfe3
    id: =it.id
    slug: =it.slug

  user:
    id: =it.id
    username: =it.username
    fullName: =it.fullName
    email: =it.email
    authMethod: =it.authMethod
    admin: =it.admin
    group: =it.group
    household: =it.household
    advanced: =it.advanced
    canInvite: =it.canInvite
    canManage: =it.canManage
    canManageHousehold: =it.canManageHousehold
    canOrganize: =it.canOrganize
    groupId: =it.groupId
    groupSlug: =it.groupSlug
    householdId: =it.householdId
    householdSlug: =it.householdSlug
    tokens: =it.tokens
    cacheKey: =it.cacheKey

routes:
  GET /api/app/about:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    evidence: ['recording.har entry 0: GET /api/app/about']
    example: {path: /api/app/about}

  GET /api/foods:
    verdict: served
    action: list
    entity: food
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    accepts: {query/page: {format: positive}, query/perPage: {format: positive}}
    let:
      found: =sort(rows("food"), "_created desc")
      total: =count(found)
      size: =default(number(query.perPage), 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers: {server: uvicorn, content-type: application/json}
      body:
        page: =number
        per_page: =size
        total: =total
        total_pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        items: =show("food", page)
        next: '=when(skip + count(page) < total, link("/foods", {"page": number + 1, "orderBy": "None", "orderByNullPosition": "None", "orderDirection": "desc", "queryFilter": "None", "paginationSeed": "None"}, "kept"), null)'
        previous: '=when(skip > 0, link("/foods", {"page": number - 1, "orderBy": "None", "orderByNullPosition": "None", "orderDirection": "desc", "queryFilter": "None", "paginationSeed": "None"}, "kept"), null)'
    evidence:
      - 'recording.har entry 14: GET /api/foods'
      - 'recording.har entry 85: GET /api/foods?page=1&perPage=3'
      - 'recording.har entry 129: GET /api/foods'
    example: {path: /api/foods}

  POST /api/foods:
    verdict: served
    action: create
    entity: food
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body: {detail: {message: Bad Request, error: true, exception: null}}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/description: {types: [string], field: description}
      body/pluralName: {types: [string], field: pluralName}
    effects:
      - action: create
        type: food
        name: this
        set:
          id: =uuid()
          pluralName: =default(body.pluralName, null)
          name: =body.name
          description: =default(body.description, "")
          labelId: null
          label: null
          extras: {}
          aliases: []
          onHand: false
          createdAt: =now("YYYY-MM-DDThh:mm:ss.ffffffZ")
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.ffffffZ")
    answer:
      status: 201
      headers: {server: uvicorn, content-type: application/json, cache-control: 'no-cache, no-store, must-revalidate'}
      body: =show("food", this)
    evidence:
      - 'recording.har entry 30: POST /api/foods'
      - 'recording.har entry 67: POST /api/foods'
      - 'recording.har entry 104: POST /api/foods'
    example:
      path: /api/foods
      body:
        name: Walnut backlog velvet
        description: Travel harbour velvet saffron engine.
        pluralName: Bridge saffron

  DELETE /api/foods/{food}:
    verdict: served
    action: delete
    entity: food
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    find: {food: '=row("food", path.food)', this: =food}
    checks:
      - when: =not food
        reason: unknown-reference
        detail: The food that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: Not found., error: true, exception: null}}
    accepts: {path/food: {format: uuid}}
    effects: [{action: delete, type: food, target: =this}]
    answer:
      status: 200
      headers: {server: uvicorn, content-type: application/json, cache-control: 'no-cache, no-store, must-revalidate'}
      body: =show("food", this)
    evidence:
      - 'recording.har entry 53: DELETE /api/foods/8e013fbb-e2c2-495c-b8b3-871ffb3ce3df'
      - 'recording.har entry 90: DELETE /api/foods/ef2c3d32-65c7-4ef3-aabb-56e00aa00f58'
      - 'recording.har entry 127: DELETE /api/foods/a9da2ab8-b46f-4d8d-9a7a-7c6616064d05'
    example: {path: /api/foods/8e013fbb-e2c2-495c-b8b3-871ffb3ce3df}

  GET /api/foods/{food}:
    verdict: served
    action: read
    entity: food
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    find: {food: '=row("food", path.food)'}
    checks:
      - when: =not food
        answer:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: Not found., error: true, exception: null}}
    accepts: {path/food: {format: uuid}}
    answer:
      status: 200
      headers: {server: uvicorn, content-type: application/json, cache-control: 'no-cache, no-store, must-revalidate'}
      body: =show("food", food)
    evidence:
      - 'recording.har entry 15: GET /api/foods/51cfaa6e-9a07-40b0-a2eb-dd9fd6e6c4fa'
      - 'recording.har entry 33: GET /api/foods/e8df0cea-409e-420f-ab56-8123e1f30b4f'
      - 'recording.har entry 109: GET /api/foods/a9da2ab8-b46f-4d8d-9a7a-7c6616064d05'
    example: {path: /api/foods/51cfaa6e-9a07-40b0-a2eb-dd9fd6e6c4fa}

  PUT /api/foods/{food}:
    verdict: served
    action: update
    entity: food
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    request_type: application/json
    find: {food: '=row("food", path.food)', this: =food}
    checks:
      - when: =not food
        reason: unknown-reference
        detail: The food that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: Not found., error: true, exception: null}}
    accepts:
      path/food: {format: uuid}
      body: {types: [object], required: true}
      body/id: {required: true, same: =food.id}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/pluralName: {same: =this.pluralName, field: pluralName}
      body/description: {types: [string], required: true, field: description}
      body/extras: {same: =this.extras, field: extras}
      body/onHand: {same: =this.onHand, field: onHand}
      body/labelId: {same: =this.labelId, field: labelId}
      body/aliases: {same: =this.aliases, field: aliases}
      body/label: {same: =this.label, field: label}
      body/createdAt: {field: createdAt}
      body/updatedAt: {field: updatedAt}
    effects:
      - action: update
        type: food
        name: this
        target: =this
        set: {name: =body.name, description: =body.description, updatedAt: '=now("YYYY-MM-DDThh:mm:ss.ffffffZ")'}
    answer:
      status: 200
      headers: {server: uvicorn, content-type: application/json, cache-control: 'no-cache, no-store, must-revalidate'}
      body: =show("food", this)
    evidence:
      - 'recording.har entry 34: PUT /api/foods/e8df0cea-409e-420f-ab56-8123e1f30b4f'
      - 'recording.har entry 71: PUT /api/foods/51cfaa6e-9a07-40b0-a2eb-dd9fd6e6c4fa'
      - 'recording.har entry 108: PUT /api/foods/a9da2ab8-b46f-4d8d-9a7a-7c6616064d05'
    example:
      path: /api/foods/e8df0cea-409e-420f-ab56-8123e1f30b4f
      body:
        id: e8df0cea-409e-420f-ab56-8123e1f30b4f
        name: Pantry invoice 2031
        pluralName: null
        description: Marble lantern harbour saffron meadow.
        extras: {}
        onHand: false
        labelId: null
        aliases: []
        label: null
        createdAt: '2026-12-25T06:24:03.732231Z'
        updatedAt: '2026-12-25T06:24:03.732236Z'

  GET /api/households/shopping/lists:
    verdict: served
    action: list
    entity: list
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    let:
      found: =sort(rows("list"), "_created desc")
      total: =count(found)
      size: 50
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers: {server: uvicorn, content-type: application/json}
      body:
        page: =floor(skip / size) + 1
        per_page: =size
        total: =total
        total_pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        items: =show("list-2", page)
        next: =when(skip + count(page) < total, unknown("next"), null)
        previous: =when(skip > 0, unknown("previous"), null)
    evidence:
      - 'recording.har entry 20: GET /api/households/shopping/lists'
      - 'recording.har entry 47: GET /api/households/shopping/lists'
      - 'recording.har entry 121: GET /api/households/shopping/lists'
    example: {path: /api/households/shopping/lists}

  POST /api/households/shopping/lists:
    verdict: served
    action: create
    entity: list
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body: {detail: {message: Bad Request, error: true, exception: null}}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
    effects:
      - action: create
        type: list
        name: this
        set:
          id: =uuid()
          userId: '18178007-dfaf-4964-8b90-6e8f4104d244'
          name: =body.name
          extras: {}
          listItems: []
          recipeReferences: []
          labelSettings: []
          createdAt: =now("YYYY-MM-DDThh:mm:ss.ffffffZ")
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.ffffffZ")
          groupId: c43c5e3a-936f-4d2d-8bcc-706e7c60bfe3
          householdId: '288c6a9e-da02-4a76-be22-c2ad67980987'
    answer: {status: 201, headers: {server: uvicorn, content-type: application/json}, body: '=show("list", this)'}
    evidence:
      - 'recording.har entry 45: POST /api/households/shopping/lists'
      - 'recording.har entry 82: POST /api/households/shopping/lists'
      - 'recording.har entry 119: POST /api/households/shopping/lists'
    example: {path: /api/households/shopping/lists, body: {name: Festival festival ticket}}

  GET /api/households/shopping/lists/{list}:
    verdict: served
    action: read
    entity: list
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    find: {list: '=row("list", path.list)'}
    checks:
      - when: =not list
        reason: unknown-reference
        detail: The list that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: Not found., error: true, exception: null}}
    accepts: {path/list: {format: uuid}}
    answer: {status: 200, headers: {server: uvicorn, content-type: application/json}, body: '=show("list", list)'}
    evidence:
      - 'recording.har entry 21: GET /api/households/shopping/lists/4205f781-a957-4c61-a395-14423e278715'
      - 'recording.har entry 46: GET /api/households/shopping/lists/7ee62bb5-5d1c-44a2-9be5-363a8b5c79de'
      - 'recording.har entry 120: GET /api/households/shopping/lists/8360f4e1-5daa-4156-98a4-b9cfb168ff66'
    example: {path: /api/households/shopping/lists/4205f781-a957-4c61-a395-14423e278715}

  GET /api/organizers/tags:
    verdict: served
    action: list
    entity: tag
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    let:
      found: =sort(rows("tag"), "_created desc")
      total: =count(found)
      size: 50
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers: {server: uvicorn, content-type: application/json}
      body:
        page: =floor(skip / size) + 1
        per_page: =size
        total: =total
        total_pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        items: =show("tag", page)
        next: =when(skip + count(page) < total, unknown("next"), null)
        previous: =when(skip > 0, unknown("previous"), null)
    evidence:
      - 'recording.har entry 9: GET /api/organizers/tags'
      - 'recording.har entry 62: GET /api/organizers/tags'
      - 'recording.har entry 126: GET /api/organizers/tags'
    example: {path: /api/organizers/tags}

  POST /api/organizers/tags:
    verdict: served
    action: create
    entity: tag
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body: {detail: {message: Bad Request, error: true, exception: null}}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
    effects:
      - action: create
        type: tag
        name: this
        set: {id: =uuid(), name: =body.name, recipes: [], groupId: c43c5e3a-936f-4d2d-8bcc-706e7c60bfe3}
    answer: {status: 201, headers: {server: uvicorn, content-type: application/json}, body: '=show("tag-3", this)'}
    evidence:
      - 'recording.har entry 23: POST /api/organizers/tags'
      - 'recording.har entry 60: POST /api/organizers/tags'
      - 'recording.har entry 97: POST /api/organizers/tags'
    example: {path: /api/organizers/tags, body: {name: Studio lantern archive}}

  DELETE /api/organizers/tags/{tag}:
    verdict: served
    action: delete
    entity: tag
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    find: {tag: '=row("tag", path.tag)', this: =tag}
    checks:
      - when: =not tag
        reason: unknown-reference
        detail: The tag that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: Not found., error: true, exception: null}}
    accepts: {path/tag: {format: uuid}}
    effects: [{action: delete, type: tag, target: =this}]
    answer: {status: 200, headers: {server: uvicorn, content-type: application/json}, body: null}
    evidence:
      - 'recording.har entry 51: DELETE /api/organizers/tags/6567f2ca-a431-4613-80d1-6712f7ff5de8'
      - 'recording.har entry 88: DELETE /api/organizers/tags/5aa789ca-5e57-494a-9d8a-ec0275b016b0'
      - 'recording.har entry 125: DELETE /api/organizers/tags/d64a1701-e641-45ce-b51a-af982041b492'
    example: {path: /api/organizers/tags/6567f2ca-a431-4613-80d1-6712f7ff5de8}

  GET /api/organizers/tags/{tag}:
    verdict: served
    action: read
    entity: tag
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    find: {tag: '=row("tag", path.tag)'}
    checks:
      - when: =not tag
        reason: unknown-reference
        detail: The tag that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: Not found., error: true, exception: null}}
    accepts: {path/tag: {format: uuid}}
    answer: {status: 200, headers: {server: uvicorn, content-type: application/json}, body: '=show("tag-2", tag)'}
    evidence:
      - 'recording.har entry 10: GET /api/organizers/tags/e573bea9-7ddb-4790-a728-880f480d3536'
      - 'recording.har entry 24: GET /api/organizers/tags/6567f2ca-a431-4613-80d1-6712f7ff5de8'
      - 'recording.har entry 101: GET /api/organizers/tags/d64a1701-e641-45ce-b51a-af982041b492'
    example: {path: /api/organizers/tags/e573bea9-7ddb-4790-a728-880f480d3536}

  PUT /api/organizers/tags/{tag}:
    verdict: served
    action: update
    entity: tag
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    request_type: application/json
    find: {tag: '=row("tag", path.tag)', this: =tag}
    checks:
      - when: =not tag
        reason: unknown-reference
        detail: The tag that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: Not found., error: true, exception: null}}
    accepts:
      path/tag: {format: uuid}
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
    effects: [{action: update, type: tag, name: this, target: =this, set: {name: =body.name}}]
    answer: {status: 200, headers: {server: uvicorn, content-type: application/json}, body: '=show("tag-2", this)'}
    evidence:
      - 'recording.har entry 26: PUT /api/organizers/tags/6567f2ca-a431-4613-80d1-6712f7ff5de8'
      - 'recording.har entry 63: PUT /api/organizers/tags/e573bea9-7ddb-4790-a728-880f480d3536'
      - 'recording.har entry 100: PUT /api/organizers/tags/d64a1701-e641-45ce-b51a-af982041b492'
    example: {path: /api/organizers/tags/6567f2ca-a431-4613-80d1-6712f7ff5de8, body: {name: Compass rollout}}

  GET /api/recipes:
    verdict: served
    action: list
    entity: recipe
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    accepts:
      query/orderBy: {}
      query/orderDirection: {}
      query/page: {format: positive}
      query/perPage: {format: positive}
    let:
      found: '=sort(rows("recipe"), when(not empty(query.orderBy) or sent(query.orderDirection), ordering(query.orderBy, query.orderDirection, {"name": "name nocase", "id": "id", "householdId": "householdId", "groupId": "groupId", "slug": "slug nocase", "dateAdded": "dateAdded", "dateUpdated": "dateUpdated", "createdAt": "createdAt", "updatedAt": "updatedAt"}), ["_created desc"]))'
      total: =count(found)
      size: =default(number(query.perPage), 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers: {server: uvicorn, content-type: application/json}
      body:
        page: =number
        per_page: =size
        total: =total
        total_pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        items: =show("recipe-2", page)
        next: '=when(skip + count(page) < total, link("/recipes", {"page": number + 1, "perPage": query.perPage, "orderBy": query.orderBy, "orderDirection": query.orderDirection}, "last"), null)'
        previous: =when(skip > 0, unknown("previous"), null)
    evidence:
      - 'recording.har entry 3: GET /api/recipes'
      - 'recording.har entry 75: GET /api/recipes'
      - 'recording.har entry 132: GET /api/recipes'
    example: {path: /api/recipes}

  POST /api/recipes:
    verdict: served
    action: create
    entity: recipe
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body: {detail: {message: Bad Request, error: true, exception: null}}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
    effects:
      - action: create
        type: recipe
        name: this
        set:
          id: =uuid()
          userId: '18178007-dfaf-4964-8b90-6e8f4104d244'
          recipeYield: null
          totalTime: null
          description: ''
          name: =body.name
          image: null
          prepTime: null
          cookTime: null
          performTime: null
          rating: null
          orgURL: null
          lastMade: null
          recipeCategory: []
          tags: []
          tools: []
          assets: []
          notes: []
          extras: {}
          comments: []
          dateAdded: =now("YYYY-MM-DD")
          slug: '=slug(body.name, "-", {"&": " ", "accents": "plain"})'
          dateUpdated: =now("YYYY-MM-DDThh:mm:ss.ffffffZ")
          createdAt: =now("YYYY-MM-DDThh:mm:ss.ffffffZ")
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.ffffffZ")
          householdId: '288c6a9e-da02-4a76-be22-c2ad67980987'
          groupId: c43c5e3a-936f-4d2d-8bcc-706e7c60bfe3
          settings:
            public: false
            showNutrition: false
            showAssets: false
            landscapeView: false
            disableComments: false
            disableAmount: true
            locked: false
          nutrition:
            calories: null
            carbohydrateContent: null
            cholesterolContent: null
            fatContent: null
            fiberContent: null
            proteinContent: null
            saturatedFatContent: null
            sodiumContent: null
            sugarContent: null
            transFatContent: null
            unsaturatedFatContent: null
          recipeInstructions:
            - id: =uuid()
              title: ''
              text: "Recipe steps as well as other fields in the recipe page support markdown syntax.\n\n**Add a link**\n\n[My Link](https://demo.mealie.io)\n"
              ingredientReferences: []
          recipeIngredient:
            - quantity: 1.0
              unit: null
              food: null
              note: '1 Cup Flour'
              isFood: false
              disableAmount: true
              display: '1 Cup Flour'
              title: null
              originalText: null
              referenceId: =uuid()
    answer: {status: 201, headers: {server: uvicorn, content-type: application/json}, body: =this.slug}
    evidence:
      - 'recording.har entry 36: POST /api/recipes'
      - 'recording.har entry 73: POST /api/recipes'
      - 'recording.har entry 110: POST /api/recipes'
    example: {path: /api/recipes, body: {name: Pantry engine}}

  DELETE /api/recipes/{recipe}:
    verdict: served
    action: delete
    entity: recipe
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    find: {recipe: '=one(related("recipe", "slug", path.recipe))', this: =recipe}
    checks:
      - when: =not recipe
        reason: unknown-reference
        detail: The recipe that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: No Entry Found, error: true, exception: null}}
    effects: [{action: delete, type: recipe, target: =this}]
    answer:
      status: 200
      headers: {server: uvicorn, content-type: application/json, cache-control: 'no-cache, no-store, must-revalidate'}
      body: =show("recipe", this)
    evidence:
      - 'recording.har entry 56: DELETE /api/recipes/pantry-engine'
      - 'recording.har entry 93: DELETE /api/recipes/backlog-summit'
      - 'recording.har entry 130: DELETE /api/recipes/velvet-review-parcel'
    example: {path: /api/recipes/pantry-engine}

  GET /api/recipes/{recipe}:
    verdict: served
    action: read
    entity: recipe
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    find: {recipe: '=one(related("recipe", "slug", path.recipe))'}
    checks:
      - when: =not recipe
        answer:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: No Entry Found, error: true, exception: null}}
    answer:
      status: 200
      headers: {server: uvicorn, content-type: application/json, cache-control: 'no-cache, no-store, must-revalidate'}
      body: =show("recipe", recipe)
    evidence:
      - 'recording.har entry 4: GET /api/recipes/invoice-garden'
      - 'recording.har entry 44: GET /api/recipes/invoice-garden'
      - 'recording.har entry 118: GET /api/recipes/kitchen-garden-travel'
    example: {path: /api/recipes/invoice-garden}

  PATCH /api/recipes/{recipe}:
    verdict: served
    action: update
    entity: recipe
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    request_type: application/json
    find: {recipe: '=one(related("recipe", "slug", path.recipe))', this: =recipe}
    checks:
      - when: =not recipe
        reason: unknown-reference
        detail: The recipe that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: No Entry Found, error: true, exception: null}}
    accepts:
      body: {types: [object], required: true}
      body/description: {types: [string], field: description}
      body/totalTime: {types: [string], field: totalTime}
    effects:
      - action: update
        type: recipe
        name: this
        target: =this
        set:
          totalTime: =default(body.totalTime, old.totalTime)
          description: =default(body.description, old.description)
          recipeInstructions: =renew(old.recipeInstructions, "*/id")
          dateUpdated: =now("YYYY-MM-DDThh:mm:ss.ffffffZ")
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.ffffffZ")
    answer:
      status: 200
      headers: {server: uvicorn, content-type: application/json, cache-control: 'no-cache, no-store, must-revalidate'}
      body: =show("recipe", this)
    evidence:
      - 'recording.har entry 43: PATCH /api/recipes/invoice-garden'
      - 'recording.har entry 80: PATCH /api/recipes/canal-archive-ledger'
      - 'recording.har entry 117: PATCH /api/recipes/kitchen-garden-travel'
    example:
      path: /api/recipes/invoice-garden
      body: {description: Budget velvet signal festival invoice winter., totalTime: '75 minutes'}

  PUT /api/recipes/{recipe}:
    verdict: served
    action: update
    entity: recipe
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    request_type: application/json
    find: {recipe: '=one(related("recipe", "slug", path.recipe))', this: =recipe}
    checks:
      - when: =not recipe
        reason: unknown-reference
        detail: The recipe that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: No Entry Found, error: true, exception: null}}
    accepts:
      body: {types: [object], required: true}
      body/id: {required: true, same: =recipe.id}
      body/userId: {same: =this.userId, field: userId}
      body/householdId: {same: =this.householdId, field: householdId}
      body/groupId: {same: =this.groupId, field: groupId}
      body/name: {required: true, same: =this.name, field: name}
      body/slug: {same: =this.slug, field: slug}
      body/image: {same: =this.image, field: image}
      body/recipeYield: {types: ['null', string], format: filled, required: true, field: recipeYield}
      body/totalTime: {same: =this.totalTime, field: totalTime}
      body/prepTime: {same: =this.prepTime, field: prepTime}
      body/cookTime: {same: =this.cookTime, field: cookTime}
      body/performTime: {same: =this.performTime, field: performTime}
      body/description: {types: [string], required: true, field: description}
      body/recipeCategory: {same: =this.recipeCategory, field: recipeCategory}
      body/tags:
        same: =show("tag", agree("order of tags", sort(row("tag", this.tags), "_created asc"), sort(row("tag", this.tags), "name nocase asc"), row("tag", this.tags)))
        field: tags
      body/tools: {same: =this.tools, field: tools}
      body/rating: {same: =this.rating, field: rating}
      body/orgURL: {same: =this.orgURL, field: orgURL}
      body/dateAdded: {field: dateAdded}
      body/dateUpdated: {field: dateUpdated}
      body/createdAt: {field: createdAt}
      body/updatedAt: {field: updatedAt}
      body/lastMade: {same: =this.lastMade, field: lastMade}
      body/recipeIngredient: {same: =this.recipeIngredient, field: recipeIngredient}
      body/recipeInstructions: {required: true, same: =this.recipeInstructions, field: recipeInstructions}
      body/nutrition: {same: =this.nutrition, field: nutrition}
      body/settings: {same: =this.settings, field: settings}
      body/assets: {same: =this.assets, field: assets}
      body/notes: {same: =this.notes, field: notes}
      body/extras: {same: =this.extras, field: extras}
      body/comments: {same: =this.comments, field: comments}
    effects:
      - action: update
        type: recipe
        name: this
        target: =this
        set:
          recipeYield: =body.recipeYield
          description: =body.description
          recipeInstructions: =renew(old.recipeInstructions, "*/id")
          dateUpdated: =now("YYYY-MM-DDThh:mm:ss.ffffffZ")
          updatedAt: =now("YYYY-MM-DDThh:mm:ss.ffffffZ")
    answer:
      status: 200
      headers: {server: uvicorn, content-type: application/json, cache-control: 'no-cache, no-store, must-revalidate'}
      body: =show("recipe", this)
    evidence:
      - 'recording.har entry 40: PUT /api/recipes/canal-archive-ledger'
      - 'recording.har entry 77: PUT /api/recipes/ledger-travel-ledger'
      - 'recording.har entry 114: PUT /api/recipes/winter-backlog-winter'
    example:
      path: /api/recipes/canal-archive-ledger
      body:
        id: aa41b9c6-2d94-4a5e-8570-2c5dfa129ce2
        userId: '18178007-dfaf-4964-8b90-6e8f4104d244'
        householdId: '288c6a9e-da02-4a76-be22-c2ad67980987'
        groupId: c43c5e3a-936f-4d2d-8bcc-706e7c60bfe3
        name: Canal archive ledger
        slug: canal-archive-ledger
        image: null
        recipeYield: '4 servings'
        totalTime: null
        prepTime: null
        cookTime: null
        performTime: null
        description: Studio backlog onboarding lantern.
        recipeCategory: []
        tags: [{id: '991b427c-6e69-449c-9a4d-b5faccefd7fd', name: Canal ticket, slug: canal-ticket}]
        tools: []
        rating: null
        orgURL: null
        dateAdded: '2026-12-25'
        dateUpdated: '2026-12-25T06:24:04.030008Z'
        createdAt: '2026-12-25T06:24:03.771603Z'
        updatedAt: '2026-12-25T06:24:04.033379Z'
        lastMade: null
        recipeIngredient:
          - quantity: 1.0
            unit: null
            food: null
            note: compass
            isFood: false
            disableAmount: true
            display: compass
            title: null
            originalText: null
            referenceId: '244a9848-4f93-4b62-bfcb-fa2351ac31d2'
          - quantity: 1.0
            unit: null
            food: null
            note: signal
            isFood: false
            disableAmount: true
            display: signal
            title: null
            originalText: null
            referenceId: fb3f6e24-1690-4c6a-a7a4-6b73d8192604
        recipeInstructions:
          - id: '4802b8fb-7b8a-4efd-8304-c57e4bde4461'
            title: ''
            text: Archive bridge engine pepper backlog copper ledger.
            ingredientReferences: []
          - id: '41f26443-5fef-48b3-8531-a03a6f18e8c2'
            title: ''
            text: Rollout garden parcel kitchen.
            ingredientReferences: []
        nutrition:
          calories: null
          carbohydrateContent: null
          cholesterolContent: null
          fatContent: null
          fiberContent: null
          proteinContent: null
          saturatedFatContent: null
          sodiumContent: null
          sugarContent: null
          transFatContent: null
          unsaturatedFatContent: null
        settings:
          public: false
          showNutrition: false
          showAssets: false
          landscapeView: false
          disableComments: false
          disableAmount: true
          locked: false
        assets: []
        notes: []
        extras: {}
        comments: []

  GET /api/users/self:
    verdict: served
    action: read
    entity: user
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {server: uvicorn, www-authenticate: Bearer, content-type: application/json}
      body: {detail: Could not validate credentials}
    answer:
      status: 200
      headers: {server: uvicorn, content-type: application/json}
      body: =show("user", row("user", "18178007-dfaf-4964-8b90-6e8f4104d244"))
    evidence: ['recording.har entry 1: GET /api/users/self']
    example: {path: /api/users/self}
scheme: bearer
conventions: true

guessed_routes:
  PATCH /api/foods/{food}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/foods/{food}.
      record: Record PATCH /api/foods/{food}.
    action: update
    entity: food
    find: {this: '=row("food", path.food)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The food that the call names does not exist.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: Not found., error: true, exception: null}}
    effects:
      - {action: update, type: food, name: this, target: =this, set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.ffffffZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("food", this)'}

  PATCH /api/households/shopping/lists/{list}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/households/shopping/lists/{list}.
      record: Record PATCH /api/households/shopping/lists/{list}.
    action: update
    entity: list
    find: {this: '=row("list", path.list)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The list that the call names does not exist.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: Not found., error: true, exception: null}}
    effects:
      - {action: update, type: list, name: this, target: =this, set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.ffffffZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("list", this)'}

  PUT /api/households/shopping/lists/{list}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/households/shopping/lists/{list}.
      record: Record PUT /api/households/shopping/lists/{list}.
    action: update
    entity: list
    find: {this: '=row("list", path.list)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The list that the call names does not exist.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: Not found., error: true, exception: null}}
    effects:
      - {action: update, type: list, name: this, target: =this, set: {updatedAt: '=now("YYYY-MM-DDThh:mm:ss.ffffffZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("list", this)'}

  DELETE /api/households/shopping/lists/{list}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/households/shopping/lists/{list}.
      record: Record DELETE /api/households/shopping/lists/{list}.
    action: delete
    entity: list
    find: {this: '=row("list", path.list)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The list that the call names does not exist.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: Not found., error: true, exception: null}}
    effects: [{action: delete, type: list, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: null}

  PATCH /api/organizers/tags/{tag}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/organizers/tags/{tag}.
      record: Record PATCH /api/organizers/tags/{tag}.
    action: update
    entity: tag
    find: {this: '=row("tag", path.tag)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The tag that the call names does not exist.
        guess:
          status: 404
          headers: {server: uvicorn, content-type: application/json}
          body: {detail: {message: Not found., error: true, exception: null}}
    effects: [{action: update, type: tag, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("tag-2", this)'}

forecast:
  strict: 97

  best_effort: 100
