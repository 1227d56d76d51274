# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.
format: 2
origin: http://127.0.0.1:8090

types:
  account:
    key: id
    fields:
      - id
      - name
      - deleted
      - website
      - emailAddress
      - phoneNumber
      - type
      - industry
      - sicCode
      - billingAddressStreet
      - billingAddressCity
      - billingAddressState
      - billingAddressCountry
      - billingAddressPostalCode
      - shippingAddressStreet
      - shippingAddressCity
      - shippingAddressState
      - shippingAddressCountry
      - shippingAddressPostalCode
      - description
      - createdAt
      - modifiedAt
      - emailAddressIsOptedOut
      - emailAddressIsInvalid
      - phoneNumberIsOptedOut
      - phoneNumberIsInvalid
      - emailAddressData
      - phoneNumberData
      - campaignId
      - campaignName
      - createdById
      - createdByName
      - modifiedById
      - assignedUserId
      - assignedUserName
      - teamsIds
      - teamsNames
      - originalLeadId
      - originalLeadName
      - isFollowed
      - followersIds
      - followersNames
      - contactIsInactive
      - targetListIsOptedOut
    references: {createdById: {to: user}, modifiedById: {to: user}}
    derived: {modifiedByName: '=row("user", it.modifiedById).name'}
    defaults:
      deleted: false
      website: null
      emailAddress: null
      phoneNumber: null
      type: null
      industry: null
      sicCode: null
      billingAddressStreet: null
      billingAddressCity: null
      billingAddressState: null
      billingAddressCountry: null
      billingAddressPostalCode: null
      shippingAddressStreet: null
      shippingAddressCity: null
      shippingAddressState: null
      shippingAddressCountry: null
      shippingAddressPostalCode: null
      description: null
      createdAt: '2026-12-25 07:51:32'
      modifiedAt: '2026-12-25 07:51:32'
      emailAddressIsOptedOut: null
      emailAddressIsInvalid: null
      phoneNumberIsOptedOut: null
      phoneNumberIsInvalid: null
      emailAddressData: []
      phoneNumberData: []
      campaignId: null
      campaignName: null
      createdById: '6b2e20438cb8ca342'
      createdByName: Admin
      modifiedById: null
      assignedUserId: null
      assignedUserName: null
      teamsIds: []
      teamsNames: {}
      originalLeadId: null
      originalLeadName: null
      isFollowed: false
      followersIds: []
      followersNames: {}
      contactIsInactive: false
      targetListIsOptedOut: false
    touched: [modifiedAt]

  contact:
    key: id
    fields:
      - id
      - deleted
      - salutationName
      - firstName
      - lastName
      - title
      - description
      - emailAddress
      - phoneNumber
      - doNotCall
      - addressStreet
      - addressCity
      - addressState
      - addressCountry
      - addressPostalCode
      - accountIsInactive
      - accountType
      - createdAt
      - modifiedAt
      - hasPortalUser
      - middleName
      - emailAddressIsOptedOut
      - emailAddressIsInvalid
      - phoneNumberIsOptedOut
      - phoneNumberIsInvalid
      - emailAddressData
      - phoneNumberData
      - accountId
      - accountName
      - accountsIds
      - accountsNames
      - accountsColumns
      - campaignId
      - campaignName
      - createdById
      - createdByName
      - modifiedById
      - assignedUserId
      - assignedUserName
      - teamsIds
      - teamsNames
      - portalUserId
      - portalUserName
      - originalLeadId
      - originalLeadName
      - isFollowed
      - followersIds
      - followersNames
      - targetListIsOptedOut
    references: {createdById: {to: user}, modifiedById: {to: user}}
    derived: {name: '=text(it.firstName, " ", it.lastName)', modifiedByName: '=row("user", it.modifiedById).name'}
    defaults:
      deleted: false
      salutationName: null
      title: null
      description: null
      phoneNumber: null
      doNotCall: false
      addressStreet: null
      addressCity: null
      addressState: null
      addressCountry: null
      addressPostalCode: null
      accountIsInactive: null
      accountType: null
      createdAt: '2026-12-25 07:51:36'
      modifiedAt: '2026-12-25 07:51:36'
      hasPortalUser: false
      middleName: null
      emailAddressIsOptedOut: false
      emailAddressIsInvalid: false
      phoneNumberIsOptedOut: null
      phoneNumberIsInvalid: null
      phoneNumberData: []
      accountId: null
      accountName: null
      accountsIds: []
      accountsNames: {}
      accountsColumns: {}
      campaignId: null
      campaignName: null
      createdById: '6b2e20438cb8ca342'
      createdByName: Admin
      modifiedById: null
      assignedUserId: null
      assignedUserName: null
      teamsIds: []
      teamsNames: {}
      portalUserId: null
      portalUserName: null
      originalLeadId: null
      originalLeadName: null
      isFollowed: false
      followersIds: []
      followersNames: {}
      targetListIsOptedOut: false
    touched: [modifiedAt]

  opportunity:
    key: id
    fields:
      - id
      - name
      - deleted
      - amount
      - stage
      - probability
      - leadSource
      - closeDate
      - description
      - createdAt
      - modifiedAt
      - amountCurrency
      - accountId
      - contactsIds
      - contactsNames
      - contactsColumns
      - contactId
      - contactName
      - campaignId
      - campaignName
      - originalLeadId
      - originalLeadName
      - createdById
      - createdByName
      - modifiedById
      - modifiedByName
      - assignedUserId
      - assignedUserName
      - teamsIds
      - teamsNames
      - isFollowed
      - followersIds
      - followersNames
    references: {accountId: {to: account}, createdById: {to: user}}
    derived:
      amountWeightedConverted: =(it.amount * it.probability) / 100
      lastStage: =it.stage
      amountConverted: =it.amount
      accountName: =row("account", it.accountId).name
    defaults:
      deleted: false
      leadSource: null
      description: null
      createdAt: '2026-12-25 07:51:36'
      modifiedAt: '2026-12-25 07:51:36'
      contactsIds: []
      contactsNames: {}
      contactsColumns: {}
      contactId: null
      contactName: null
      campaignId: null
      campaignName: null
      originalLeadId: null
      originalLeadName: null
      createdById: '6b2e20438cb8ca342'
      createdByName: Admin
      modifiedById: null
      modifiedByName: null
      assignedUserId: null
      assignedUserName: null
      teamsIds: []
      teamsNames: {}
      isFollowed: false
      followersIds: []
      followersNames: {}

  task:
    key: id
    fields:
      - id
      - name
      - deleted
      - status
      - priority
      - dateStart
      - dateEnd
      - dateStartDate
      - dateEndDate
      - dateCompleted
      - reminders
      - description
      - createdAt
      - modifiedAt
      - parentId
      - parentType
      - parentName
      - accountId
      - accountName
      - contactId
      - contactName
      - createdById
      - createdByName
      - modifiedById
      - assignedUserId
      - assignedUserName
      - teamsIds
      - teamsNames
      - attachmentsIds
      - attachmentsNames
      - isFollowed
      - followersIds
      - followersNames
      - emailId
      - emailName
      - attachmentsTypes
      - isOverdue
    references:
      createdById: {to: user}
      modifiedById: {to: user}
      assignedUserId: {to: user}
      followersIds: {to: user, many: true, on_delete: clear}
    derived: {modifiedByName: '=row("user", it.modifiedById).name'}
    defaults:
      deleted: false
      status: Not Started
      priority: Normal
      dateStart: null
      dateEnd: null
      dateStartDate: null
      dateEndDate: null
      dateCompleted: null
      reminders: []
      description: null
      createdAt: '2026-12-25 07:51:36'
      modifiedAt: '2026-12-25 07:51:36'
      parentId: null
      parentType: null
      parentName: null
      accountId: null
      accountName: null
      contactId: null
      contactName: null
      createdById: '6b2e20438cb8ca342'
      createdByName: Admin
      modifiedById: null
      assignedUserName: Admin
      teamsIds: []
      teamsNames: {}
      attachmentsIds: []
      attachmentsNames: {}
      isFollowed: true
      followersIds: []
      followersNames: {'6b2e20438cb8ca342': Admin}
      emailId: null
      emailName: null
      attachmentsTypes: {}
      isOverdue: false
    touched: [modifiedAt]

  user:
    key: id
    fields: [id, name, userName, type, isActive, createdById]
    defaults: {name: Admin, userName: admin, type: admin, isActive: true, createdById: system}

views:
  account:
    id: =it.id
    name: =it.name
    deleted: =it.deleted
    website: =it.website
    emailAddress: =it.emailAddress
    phoneNumber: =it.phoneNumber
    type: =it.type
    industry: =it.industry
    sicCode: =it.sicCode
    billingAddressStreet: =it.billingAddressStreet
    billingAddressCity: =it.billingAddressCity
    billingAddressState: =it.billingAddressState
    billingAddressCountry: =it.billingAddressCountry
    billingAddressPostalCode: =it.billingAddressPostalCode
    shippingAddressStreet: =it.shippingAddressStreet
    shippingAddressCity: =it.shippingAddressCity
    shippingAddressState: =it.shippingAddressState
    shippingAddressCountry: =it.shippingAddressCountry
    shippingAddressPostalCode: =it.shippingAddressPostalCode
    description: =it.description
    createdAt: =it.createdAt
    modifiedAt: =it.modifiedAt
    emailAddressIsOptedOut: =it.emailAddressIsOptedOut
    emailAddressIsInvalid: =it.emailAddressIsInvalid
    phoneNumberIsOptedOut: =it.phoneNumberIsOptedOut
    phoneNumberIsInvalid: =it.phoneNumberIsInvalid
    emailAddressData: =it.emailAddressData
    phoneNumberData: =it.phoneNumberData
    campaignId: =it.campaignId
    campaignName: =it.campaignName
    createdById: =it.createdById
    createdByName: =it.createdByName
    modifiedById: =it.modifiedById
    modifiedByName: =it.modifiedByName
    assignedUserId: =it.assignedUserId
    assignedUserName: =it.assignedUserName
    teamsIds: =it.teamsIds
    teamsNames: =it.teamsNames
    originalLeadId: =it.originalLeadId
    originalLeadName: =it.originalLeadName
    isFollowed: =it.isFollowed
    followersIds: =it.followersIds
    followersNames: =it.followersNames

  account-2:
    id: =it.id
    name: =it.name
    deleted: =it.deleted
    website: =it.website
    emailAddress: =it.emailAddress
    phoneNumber: =it.phoneNumber
    type: =it.type
    industry: =it.industry
    sicCode: =it.sicCode
    billingAddressStreet: =it.billingAddressStreet
    billingAddressCity: =it.billingAddressCity
    billingAddressState: =it.billingAddressState
    billingAddressCountry: =it.billingAddressCountry
    billingAddressPostalCode: =it.billingAddressPostalCode
    shippingAddressStreet: =it.shippingAddressStreet
    shippingAddressCity: =it.shippingAddressCity
    shippingAddressState: =it.shippingAddressState
    shippingAddressCountry: =it.shippingAddressCountry
    shippingAddressPostalCode: =it.shippingAddressPostalCode
    description: =it.description
    createdAt: =it.createdAt
    modifiedAt: =it.modifiedAt
    emailAddressIsOptedOut: =it.emailAddressIsOptedOut
    emailAddressIsInvalid: =it.emailAddressIsInvalid
    phoneNumberIsOptedOut: =it.phoneNumberIsOptedOut
    phoneNumberIsInvalid: =it.phoneNumberIsInvalid
    campaignId: =it.campaignId
    campaignName: =it.campaignName
    createdById: =it.createdById
    createdByName: =it.createdByName
    modifiedById: =it.modifiedById
    modifiedByName: =it.modifiedByName
    assignedUserId: =it.assignedUserId
    assignedUserName: =it.assignedUserName
    originalLeadId: =it.originalLeadId
    originalLeadName: =it.originalLeadName

  account-3:
    id: =it.id
    name: =it.name
    deleted: =it.deleted
    website: =filled(it.website, absent)
    type: =filled(it.type, absent)
    contactIsInactive: false
    description: =filled(it.description, absent)
    createdAt: =it.createdAt
    modifiedAt: =it.modifiedAt
    targetListIsOptedOut: false
    emailAddressIsOptedOut: false
    emailAddressIsInvalid: false
    phoneNumberIsOptedOut: false
    phoneNumberIsInvalid: false
    emailAddressData: =it.emailAddressData
    phoneNumberData: =it.phoneNumberData
    createdById: =it.createdById
    teamsIds: =it.teamsIds
    teamsNames: =it.teamsNames
    isFollowed: =it.isFollowed
    followersIds: =it.followersIds
    followersNames: =it.followersNames

  contact:
    id: =it.id
    name: =it.name
    deleted: =it.deleted
    salutationName: =it.salutationName
    firstName: =it.firstName
    lastName: =it.lastName
    title: =it.title
    description: =it.description
    emailAddress: =it.emailAddress
    phoneNumber: =it.phoneNumber
    doNotCall: =it.doNotCall
    addressStreet: =it.addressStreet
    addressCity: =it.addressCity
    addressState: =it.addressState
    addressCountry: =it.addressCountry
    addressPostalCode: =it.addressPostalCode
    accountIsInactive: =it.accountIsInactive
    accountType: =it.accountType
    createdAt: =it.createdAt
    modifiedAt: =it.modifiedAt
    hasPortalUser: =it.hasPortalUser
    middleName: =it.middleName
    emailAddressIsOptedOut: =it.emailAddressIsOptedOut
    emailAddressIsInvalid: =it.emailAddressIsInvalid
    phoneNumberIsOptedOut: =it.phoneNumberIsOptedOut
    phoneNumberIsInvalid: =it.phoneNumberIsInvalid
    emailAddressData: =it.emailAddressData
    phoneNumberData: =it.phoneNumberData
    accountId: =it.accountId
    accountName: =it.accountName
    accountsIds: =it.accountsIds
    accountsNames: =it.accountsNames
    accountsColumns: =it.accountsColumns
    campaignId: =it.campaignId
    campaignName: =it.campaignName
    createdById: =it.createdById
    createdByName: =it.createdByName
    modifiedById: =it.modifiedById
    modifiedByName: =it.modifiedByName
    assignedUserId: =it.assignedUserId
    assignedUserName: =it.assignedUserName
    teamsIds: =it.teamsIds
    teamsNames: =it.teamsNames
    portalUserId: =it.portalUserId
    portalUserName: =it.portalUserName
    originalLeadId: =it.originalLeadId
    originalLeadName: =it.originalLeadName
    isFollowed: =it.isFollowed
    followersIds: =it.followersIds
    followersNames: =it.followersNames

  contact-2:
    id: =it.id
    name: =it.name
    deleted: =it.deleted
    salutationName: =it.salutationName
    firstName: =it.firstName
    lastName: =it.lastName
    title: =it.title
    description: =it.description
    emailAddress: =it.emailAddress
    phoneNumber: =it.phoneNumber
    doNotCall: =it.doNotCall
    addressStreet: =it.addressStreet
    addressCity: =it.addressCity
    addressState: =it.addressState
    addressCountry: =it.addressCountry
    addressPostalCode: =it.addressPostalCode
    accountIsInactive: =it.accountIsInactive
    accountType: =it.accountType
    createdAt: =it.createdAt
    modifiedAt: =it.modifiedAt
    hasPortalUser: =it.hasPortalUser
    middleName: =it.middleName
    emailAddressIsOptedOut: =it.emailAddressIsOptedOut
    emailAddressIsInvalid: =it.emailAddressIsInvalid
    phoneNumberIsOptedOut: =it.phoneNumberIsOptedOut
    phoneNumberIsInvalid: =it.phoneNumberIsInvalid
    accountId: =it.accountId
    accountName: =it.accountName
    campaignId: =it.campaignId
    campaignName: =it.campaignName
    createdById: =it.createdById
    createdByName: =it.createdByName
    modifiedById: =it.modifiedById
    modifiedByName: =it.modifiedByName
    assignedUserId: =it.assignedUserId
    assignedUserName: =it.assignedUserName
    portalUserId: =it.portalUserId
    portalUserName: =it.portalUserName
    originalLeadId: =it.originalLeadId
    originalLeadName: =it.originalLeadName

  contact-3:
    id: =it.id
    name: =it.name
    deleted: =it.deleted
    salutationName: =it.salutationName
    firstName: =it.firstName
    lastName: =it.lastName
    title: =it.title
    description: =it.description
    emailAddress: =default(body.emailAddress, it.emailAddress)
    phoneNumber: =it.phoneNumber
    doNotCall: =it.doNotCall
    addressStreet: =it.addressStreet
    addressCity: =it.addressCity
    addressState: =it.addressState
    addressCountry: =it.addressCountry
    addressPostalCode: =it.addressPostalCode
    accountIsInactive: =it.accountIsInactive
    accountType: =it.accountType
    createdAt: =it.createdAt
    modifiedAt: =it.modifiedAt
    hasPortalUser: =it.hasPortalUser
    middleName: =it.middleName
    emailAddressIsOptedOut: =it.emailAddressIsOptedOut
    emailAddressIsInvalid: =it.emailAddressIsInvalid
    phoneNumberIsOptedOut: =it.phoneNumberIsOptedOut
    phoneNumberIsInvalid: =it.phoneNumberIsInvalid
    emailAddressData: =it.emailAddressData
    phoneNumberData: =it.phoneNumberData
    accountId: =it.accountId
    accountName: =it.accountName
    accountsIds: =it.accountsIds
    accountsNames: =it.accountsNames
    accountsColumns: =it.accountsColumns
    campaignId: =it.campaignId
    campaignName: =it.campaignName
    createdById: =it.createdById
    createdByName: =it.createdByName
    modifiedById: =it.modifiedById
    modifiedByName: =it.modifiedByName
    assignedUserId: =it.assignedUserId
    assignedUserName: =it.assignedUserName
    teamsIds: =it.teamsIds
    teamsNames: =it.teamsNames
    portalUserId: =it.portalUserId
    portalUserName: =it.portalUserName
    originalLeadId: =it.originalLeadId
    originalLeadName: =it.originalLeadName
    isFollowed: =it.isFollowed
    followersIds: =it.followersIds
    followersNames: =it.followersNames

  contact-4:
    id: =it.id
    name: =it.name
    deleted: =it.deleted
    firstName: =it.firstName
    lastName: =it.lastName
    description: =filled(it.description, absent)
    emailAddress: =it.emailAddress
    doNotCall: =it.doNotCall
    accountIsInactive: false
    createdAt: =it.createdAt
    modifiedAt: =it.modifiedAt
    hasPortalUser: =it.hasPortalUser
    targetListIsOptedOut: false
    emailAddressIsOptedOut: =it.emailAddressIsOptedOut
    emailAddressIsInvalid: =it.emailAddressIsInvalid
    phoneNumberIsOptedOut: false
    phoneNumberIsInvalid: false
    emailAddressData: =it.emailAddressData
    phoneNumberData: =it.phoneNumberData
    accountsIds: =it.accountsIds
    accountsNames: =it.accountsNames
    accountsColumns: =it.accountsColumns
    createdById: =it.createdById
    teamsIds: =it.teamsIds
    teamsNames: =it.teamsNames
    isFollowed: =it.isFollowed
    followersIds: =it.followersIds
    followersNames: =it.followersNames

  opportunity:
    id: =it.id
    name: =it.name
    deleted: =it.deleted
    amount: =it.amount
    amountWeightedConverted: =it.amountWeightedConverted
    stage: =it.stage
    lastStage: =it.lastStage
    probability: =it.probability
    leadSource: =it.leadSource
    closeDate: =it.closeDate
    description: =it.description
    createdAt: =it.createdAt
    modifiedAt: =it.modifiedAt
    amountCurrency: =it.amountCurrency
    amountConverted: =it.amountConverted
    accountId: =it.accountId
    accountName: =it.accountName
    contactsIds: =it.contactsIds
    contactsNames: =it.contactsNames
    contactsColumns: =it.contactsColumns
    contactId: =it.contactId
    contactName: =it.contactName
    campaignId: =it.campaignId
    campaignName: =it.campaignName
    originalLeadId: =it.originalLeadId
    originalLeadName: =it.originalLeadName
    createdById: =it.createdById
    createdByName: =it.createdByName
    modifiedById: =it.modifiedById
    modifiedByName: =it.modifiedByName
    assignedUserId: =it.assignedUserId
    assignedUserName: =it.assignedUserName
    teamsIds: =it.teamsIds
    teamsNames: =it.teamsNames
    isFollowed: =it.isFollowed
    followersIds: =it.followersIds
    followersNames: =it.followersNames

  opportunity-2:
    id: =it.id
    name: =it.name
    deleted: =it.deleted
    amount: =it.amount
    amountWeightedConverted: =it.amountWeightedConverted
    stage: =it.stage
    lastStage: =it.lastStage
    probability: =it.probability
    leadSource: =it.leadSource
    closeDate: =it.closeDate
    description: =it.description
    createdAt: =it.createdAt
    modifiedAt: =it.modifiedAt
    amountCurrency: =it.amountCurrency
    amountConverted: =it.amountConverted
    accountId: =it.accountId
    accountName: =it.accountName
    contactId: =it.contactId
    contactName: =it.contactName
    campaignId: =it.campaignId
    campaignName: =it.campaignName
    originalLeadId: =it.originalLeadId
    originalLeadName: =it.originalLeadName
    createdById: =it.createdById
    createdByName: =it.createdByName
    modifiedById: =it.modifiedById
    modifiedByName: =it.modifiedByName
    assignedUserId: =it.assignedUserId
    assignedUserName: =it.assignedUserName

  opportunity-3:
    id: =it.id
    name: =it.name
    deleted: =it.deleted
    amount: =it.amount
    amountWeightedConverted: =it.amountWeightedConverted
    stage: =it.stage
    lastStage: =it.lastStage
    probability: =it.probability
    closeDate: =it.closeDate
    description: =filled(it.description, absent)
    createdAt: =it.createdAt
    modifiedAt: =it.modifiedAt
    amountCurrency: =it.amountCurrency
    amountConverted: =it.amountConverted
    accountId: =it.accountId
    contactsIds: =it.contactsIds
    contactsNames: =it.contactsNames
    contactsColumns: =it.contactsColumns
    createdById: =it.createdById
    teamsIds: =it.teamsIds
    teamsNames: =it.teamsNames
    isFollowed: =it.isFollowed
    followersIds: =it.followersIds
    followersNames: =it.followersNames

  task:
    id: =it.id
    name: =it.name
    deleted: =it.deleted
    status: =it.status
    priority: =it.priority
    dateStart: =it.dateStart
    dateEnd: =it.dateEnd
    dateStartDate: =it.dateStartDate
    dateEndDate: =it.dateEndDate
    dateCompleted: =it.dateCompleted
    reminders: =it.reminders
    description: =it.description
    createdAt: =it.createdAt
    modifiedAt: =it.modifiedAt
    parentId: =it.parentId
    parentType: =it.parentType
    parentName: =it.parentName
    accountId: =it.accountId
    accountName: =it.accountName
    contactId: =it.contactId
    contactName: =it.contactName
    createdById: =it.createdById
    createdByName: =it.createdByName
    modifiedById: =it.modifiedById
    modifiedByName: =it.modifiedByName
    assignedUserId: =it.assignedUserId
    assignedUserName: =it.assignedUserName
    teamsIds: =it.teamsIds
    teamsNames: =it.teamsNames
    attachmentsIds: =it.attachmentsIds
    attachmentsNames: =it.attachmentsNames
    isFollowed: =it.isFollowed
    followersIds: =each(agree("order of followersIds", sort(row("user", it.followersIds), "_created asc"), sort(row("user", it.followersIds), "name nocase asc"), row("user", it.followersIds)), it.id)
    followersNames: =it.followersNames
    emailId: =it.emailId
    emailName: =it.emailName
    attachmentsTypes: =it.attachmentsTypes

  task-2:
    id: =it.id
    name: =it.name
    deleted: =it.deleted
    status: =it.status
    priority: =it.priority
    dateStart: =it.dateStart
    dateEnd: =it.dateEnd
    dateStartDate: =it.dateStartDate
    dateEndDate: =it.dateEndDate
    dateCompleted: =it.dateCompleted
    description: =it.description
    createdAt: =it.createdAt
    modifiedAt: =it.modifiedAt
    parentId: =it.parentId
    parentType: =it.parentType
    parentName: =it.parentName
    accountId: =it.accountId
    accountName: =it.accountName
    contactId: =it.contactId
    contactName: =it.contactName
    createdById: =it.createdById
    createdByName: =it.createdByName
    modifiedById: =it.modifiedById
    modifiedByName: =it.modifiedByName
    assignedUserId: =it.assignedUserId
    assignedUserName: =it.assignedUserName
    emailId: =it.emailId
    emailName: =it.emailName

  task-3:
    id: =it.id
    name: =it.name
    deleted: =it.deleted
    status: =it.status
    priority: =it.priority
    dateCompleted: =it.dateCompleted
    isOverdue: false
    reminders: =it.reminders
    description: =filled(it.description, absent)
    createdAt: =it.createdAt
    modifiedAt: =it.modifiedAt
    parentName: =it.parentName
    createdById: =it.createdById
    assignedUserId: =it.assignedUserId
    assignedUserName: =it.assignedUserName
    teamsIds: =it.teamsIds
    teamsNames: =it.teamsNames
    attachmentsIds: =it.attachmentsIds
    attachmentsNames: =it.attachmentsNames
    isFollowed: =it.isFollowed
    followersIds: =each(agree("order of followersIds", sort(row("user", it.followersIds), "_created asc"), sort(row("user", it.followersIds), "name nocase asc"), row("user", it.followersIds)), it.id)
    followersNames: =it.followersNames
    attachmentsTypes: =it.attachmentsTypes

  user:
    id: =it.id
    name: =it.name
    userName: =it.userName
    type: =it.type
    isActive: =it.isActive
    createdById: =it.createdById

routes:
  GET /api/v1/Account:
    verdict: served
    action: list
    entity: account
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    accepts: {query/maxSize: {format: positive}, query/offset: {format: whole}, query/orderBy: {}, query/order: {}}
    let:
      found: '=sort(rows("account"), when(not empty(query.orderBy) or sent(query.order), ordering(query.orderBy, query.order, {"name": "name nocase", "id": "id", "deleted": "deleted", "createdAt": "createdAt", "modifiedAt": "modifiedAt", "createdByName": "createdByName nocase", "isFollowed": "isFollowed", "contactIsInactive": "contactIsInactive", "targetListIsOptedOut": "targetListIsOptedOut"}), ["_created desc"]))'
      total: =count(found)
      size: =default(number(query.maxSize), page_size(found, 10))
      skip: =default(number(query.offset), 0)
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: {total: =total, list: '=show("account-2", page)'}
    evidence:
      - 'recording.har entry 2: GET /api/v1/Account?maxSize=50'
      - 'recording.har entry 62: GET /api/v1/Account?maxSize=50'
      - 'recording.har entry 112: GET /api/v1/Account?maxSize=3&offset=3&orderBy=name&order=asc'
    example: {path: /api/v1/Account, query: {maxSize: '50'}}

  POST /api/v1/Account:
    verdict: served
    action: create
    entity: account
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body:
            messageTranslation: {label: validationFailure, scope: null, data: {field: assignedUser, type: required}}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/website: {types: [string], field: website}
      body/type: {types: [string], field: type}
      body/description: {types: [string], field: description}
    effects:
      - action: create
        type: account
        name: this
        set:
          id: =token("0-9a-f", 17)
          modifiedById: null
          createdById: '6b2e20438cb8ca342'
          type: =default(body.type, null)
          name: =body.name
          website: =default(body.website, null)
          description: =default(body.description, null)
          emailAddress: null
          phoneNumber: null
          industry: null
          sicCode: null
          billingAddressStreet: null
          billingAddressCity: null
          billingAddressState: null
          billingAddressCountry: null
          billingAddressPostalCode: null
          shippingAddressStreet: null
          shippingAddressCity: null
          shippingAddressState: null
          shippingAddressCountry: null
          shippingAddressPostalCode: null
          emailAddressIsOptedOut: null
          emailAddressIsInvalid: null
          phoneNumberIsOptedOut: null
          phoneNumberIsInvalid: null
          campaignId: null
          campaignName: null
          assignedUserId: null
          assignedUserName: null
          originalLeadId: null
          originalLeadName: null
          emailAddressData: []
          phoneNumberData: []
          teamsIds: []
          teamsNames: {}
          followersIds: []
          followersNames: {}
          deleted: false
          createdByName: Admin
          isFollowed: false
          contactIsInactive: false
          targetListIsOptedOut: false
          createdAt: =now("YYYY-MM-DD hh:mm:ss")
          modifiedAt: =now("YYYY-MM-DD hh:mm:ss")
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: =show("account-3", this)
    evidence:
      - 'recording.har entry 26: POST /api/v1/Account'
      - 'recording.har entry 57: POST /api/v1/Account'
      - 'recording.har entry 88: POST /api/v1/Account'
    example:
      path: /api/v1/Account
      body:
        name: Signal pepper compass
        website: parcel-copper.example
        type: Customer
        description: Ledger walnut invoice kitchen.

  GET /api/v1/Account/{account}:
    verdict: served
    action: read
    entity: account
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    find: {account: '=row("account", path.account)'}
    checks:
      - when: =not account
        answer:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    accepts: {path/account: {format: token}}
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: =show("account", account)
    evidence:
      - 'recording.har entry 3: GET /api/v1/Account/6b2e20844c2bc708b'
      - 'recording.har entry 27: GET /api/v1/Account/6b2e20a70c6e282de'
      - 'recording.har entry 92: GET /api/v1/Account/6b2e20833665e6661'
    example: {path: /api/v1/Account/6b2e20844c2bc708b}

  PUT /api/v1/Account/{account}:
    verdict: served
    action: update
    entity: account
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    request_type: application/json
    find: {account: '=row("account", path.account)', this: =account}
    checks:
      - when: =not account
        reason: unknown-reference
        detail: The account that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    accepts:
      path/account: {format: token}
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/website: {types: [string], field: website}
      body/description: {types: [string], field: description}
    effects:
      - action: update
        type: account
        name: this
        target: =this
        set:
          modifiedById: =new.createdById
          name: =body.name
          website: =default(body.website, old.website)
          description: =default(body.description, old.description)
          modifiedAt: =now("YYYY-MM-DD hh:mm:ss")
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: =show("account", this)
    evidence:
      - 'recording.har entry 29: PUT /api/v1/Account/6b2e2082224dc85be'
      - 'recording.har entry 60: PUT /api/v1/Account/6b2e20844c2bc708b'
      - 'recording.har entry 91: PUT /api/v1/Account/6b2e20833665e6661'
    example:
      path: /api/v1/Account/6b2e2082224dc85be
      body:
        name: Travel pantry 2031
        website: island-quarterly.example
        description: Budget winter timber quarterly pantry.

  GET /api/v1/Account/{account}/opportunities:
    verdict: served
    action: list
    entity: opportunity
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    find: {account: '=row("account", path.account)'}
    checks:
      - when: =not account
        reason: unknown-reference
        detail: The account that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    accepts: {path/account: {format: token}, query/maxSize: {format: positive}}
    let:
      found: =sort(related("opportunity", "accountId", account.id), "_created desc")
      total: =count(found)
      size: =default(number(query.maxSize), page_size(found, 10))
      skip: 0
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: {total: =total, list: '=show("opportunity-2", page)'}
    evidence:
      - 'recording.har entry 22: GET /api/v1/Account/6b2e20844c2bc708b/opportunities?maxSize=50'
      - 'recording.har entry 25: GET /api/v1/Account/6b2e20810e5c8dabc/opportunities?maxSize=50'
      - 'recording.har entry 104: GET /api/v1/Account/6b2e20810e5c8dabc/opportunities?maxSize=50'
    example: {path: /api/v1/Account/6b2e20844c2bc708b/opportunities, query: {maxSize: '50'}}

  GET /api/v1/Contact:
    verdict: served
    action: list
    entity: contact
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    accepts: {query/maxSize: {format: positive}}
    let:
      found: =sort(rows("contact"), "_created desc")
      total: =count(found)
      size: =default(number(query.maxSize), page_size(found, 10))
      skip: 0
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: {total: =total, list: '=show("contact-2", page)'}
    evidence:
      - 'recording.har entry 7: GET /api/v1/Contact?maxSize=50'
      - 'recording.har entry 66: GET /api/v1/Contact?maxSize=50'
      - 'recording.har entry 114: GET /api/v1/Contact?maxSize=50'
    example: {path: /api/v1/Contact, query: {maxSize: '50'}}

  POST /api/v1/Contact:
    verdict: served
    action: create
    entity: contact
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.firstName)
        reason: missing-member
        detail: '`body/firstName` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body:
            messageTranslation: {label: validationFailure, scope: null, data: {field: assignedUser, type: required}}
    accepts:
      body: {types: [object], required: true}
      body/firstName: {types: [string], format: filled, required: true, field: firstName}
      body/lastName: {types: [string], format: filled, required: true, field: lastName}
      body/emailAddress: {types: [string], format: email, required: true, field: emailAddress}
      body/description: {types: [string], field: description}
    effects:
      - action: create
        type: contact
        name: this
        set:
          id: =token("0-9a-f", 17)
          modifiedById: null
          createdById: '6b2e20438cb8ca342'
          firstName: =body.firstName
          lastName: =body.lastName
          emailAddress: =body.emailAddress
          description: =default(body.description, null)
          emailAddressData:
            - emailAddress: =body.emailAddress
              lower: =body.emailAddress
              primary: true
              optOut: false
              invalid: false
          salutationName: null
          title: null
          phoneNumber: null
          addressStreet: null
          addressCity: null
          addressState: null
          addressCountry: null
          addressPostalCode: null
          accountIsInactive: null
          accountType: null
          middleName: null
          phoneNumberIsOptedOut: null
          phoneNumberIsInvalid: null
          accountId: null
          accountName: null
          campaignId: null
          campaignName: null
          assignedUserId: null
          assignedUserName: null
          portalUserId: null
          portalUserName: null
          originalLeadId: null
          originalLeadName: null
          phoneNumberData: []
          accountsIds: []
          accountsNames: {}
          accountsColumns: {}
          teamsIds: []
          teamsNames: {}
          followersIds: []
          followersNames: {}
          deleted: false
          doNotCall: false
          hasPortalUser: false
          emailAddressIsOptedOut: false
          emailAddressIsInvalid: false
          createdByName: Admin
          isFollowed: false
          targetListIsOptedOut: false
          createdAt: =now("YYYY-MM-DD hh:mm:ss")
          modifiedAt: =now("YYYY-MM-DD hh:mm:ss")
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: =show("contact-4", this)
    evidence:
      - 'recording.har entry 33: POST /api/v1/Contact'
      - 'recording.har entry 64: POST /api/v1/Contact'
      - 'recording.har entry 95: POST /api/v1/Contact'
    example:
      path: /api/v1/Contact
      body:
        firstName: Juno
        lastName: Kitchen-Summit
        emailAddress: meadow-onboarding@example.com
        description: Copper review timber festival pepper canal lantern engine.

  DELETE /api/v1/Contact/{contact}:
    verdict: served
    action: delete
    entity: contact
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    find: {contact: '=row("contact", path.contact)', this: =contact}
    checks:
      - when: =not contact
        reason: unknown-reference
        detail: The contact that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    accepts: {path/contact: {format: token}}
    effects: [{action: delete, type: contact, target: =this}]
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: true
    evidence:
      - 'recording.har entry 51: DELETE /api/v1/Contact/6b2e20a9588673017'
      - 'recording.har entry 82: DELETE /api/v1/Contact/6b2e208561eaa6b53'
      - 'recording.har entry 113: DELETE /api/v1/Contact/6b2e20868d2a4a3e9'
    example: {path: /api/v1/Contact/6b2e20a9588673017}

  GET /api/v1/Contact/{contact}:
    verdict: served
    action: read
    entity: contact
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    find: {contact: '=row("contact", path.contact)'}
    checks:
      - when: =not contact
        reason: unknown-reference
        detail: The contact that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    accepts: {path/contact: {format: token}}
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: =show("contact", contact)
    evidence:
      - 'recording.har entry 8: GET /api/v1/Contact/6b2e2088d96d85511'
      - 'recording.har entry 34: GET /api/v1/Contact/6b2e20a9588673017'
      - 'recording.har entry 99: GET /api/v1/Contact/6b2e20868d2a4a3e9'
    example: {path: /api/v1/Contact/6b2e2088d96d85511}

  PUT /api/v1/Contact/{contact}:
    verdict: served
    action: update
    entity: contact
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    request_type: application/json
    find: {contact: '=row("contact", path.contact)', this: =contact}
    checks:
      - when: =not contact
        reason: unknown-reference
        detail: The contact that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    accepts:
      path/contact: {format: token}
      body: {types: [object], required: true}
      body/lastName: {types: [string], format: filled, required: true, field: lastName}
      body/firstName: {same: =this.firstName, field: firstName}
      body/emailAddress: {types: [string], format: email, field: emailAddress}
    effects:
      - action: update
        type: contact
        name: this
        target: =this
        set: {modifiedById: =new.createdById, lastName: =body.lastName, modifiedAt: '=now("YYYY-MM-DD hh:mm:ss")'}
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: =show("contact-3", this)
    evidence:
      - 'recording.har entry 36: PUT /api/v1/Contact/6b2e2087b52174eb1'
      - 'recording.har entry 67: PUT /api/v1/Contact/6b2e20b3b173f5bb9'
      - 'recording.har entry 98: PUT /api/v1/Contact/6b2e20868d2a4a3e9'
    example:
      path: /api/v1/Contact/6b2e2087b52174eb1
      body: {lastName: Parcel-Bridge, firstName: Hana, emailAddress: copper-copper@example.com}

  GET /api/v1/Opportunity:
    verdict: served
    action: list
    entity: opportunity
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    accepts: {query/maxSize: {format: positive}}
    let:
      found: =sort(rows("opportunity"), "_created desc")
      total: =count(found)
      size: =default(number(query.maxSize), page_size(found, 10))
      skip: 0
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: {total: =total, list: '=show("opportunity-2", page)'}
    evidence:
      - 'recording.har entry 12: GET /api/v1/Opportunity?maxSize=50'
      - 'recording.har entry 63: GET /api/v1/Opportunity?maxSize=50'
      - 'recording.har entry 103: GET /api/v1/Opportunity?maxSize=50'
    example: {path: /api/v1/Opportunity, query: {maxSize: '50'}}

  POST /api/v1/Opportunity:
    verdict: served
    action: create
    entity: opportunity
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body:
            messageTranslation: {label: validationFailure, scope: null, data: {field: assignedUser, type: required}}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/amount: {types: [integer], required: true, field: amount}
      body/amountCurrency: {types: [string], format: filled, required: true, field: amountCurrency}
      body/closeDate: {types: [string], format: date, required: true, field: closeDate}
      body/stage: {types: [string], format: filled, required: true, field: stage}
      body/probability: {types: [integer], required: true, field: probability}
      body/accountId: {types: [string], format: filled, required: true, refers: account, field: accountId}
      body/description: {types: [string], field: description}
    effects:
      - action: create
        type: opportunity
        name: this
        set:
          id: =token("0-9a-f", 17)
          accountId: =body.accountId
          createdById: '6b2e20438cb8ca342'
          probability: =body.probability
          amountCurrency: =body.amountCurrency
          amount: =body.amount
          closeDate: =body.closeDate
          stage: =body.stage
          name: =body.name
          description: =default(body.description, null)
          leadSource: null
          contactId: null
          contactName: null
          campaignId: null
          campaignName: null
          originalLeadId: null
          originalLeadName: null
          modifiedById: null
          modifiedByName: null
          assignedUserId: null
          assignedUserName: null
          contactsIds: []
          contactsNames: {}
          contactsColumns: {}
          teamsIds: []
          teamsNames: {}
          followersIds: []
          followersNames: {}
          deleted: false
          createdByName: Admin
          isFollowed: false
          createdAt: =now("YYYY-MM-DD hh:mm:ss")
          modifiedAt: =now("YYYY-MM-DD hh:mm:ss")
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: =show("opportunity-3", this)
    evidence:
      - 'recording.har entry 39: POST /api/v1/Opportunity'
      - 'recording.har entry 70: POST /api/v1/Opportunity'
      - 'recording.har entry 101: POST /api/v1/Opportunity'
    example:
      path: /api/v1/Opportunity
      body:
        name: Onboarding walnut naïve
        amount: 3400
        amountCurrency: USD
        closeDate: '2033-10-19'
        stage: Prospecting
        probability: 10
        accountId: '6b2e2082224dc85be'
        description: Pantry canal timber kitchen studio.

  GET /api/v1/Opportunity/{opportunity}:
    verdict: served
    action: read
    entity: opportunity
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    find: {opportunity: '=row("opportunity", path.opportunity)'}
    checks:
      - when: =not opportunity
        reason: unknown-reference
        detail: The opportunity that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    accepts: {path/opportunity: {format: token}}
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: =show("opportunity", opportunity)
    evidence:
      - 'recording.har entry 13: GET /api/v1/Opportunity/6b2e2088e1aa5ff6a'
      - 'recording.har entry 16: GET /api/v1/Opportunity/6b2e20856bbf000b5'
      - 'recording.har entry 102: GET /api/v1/Opportunity/6b2e20c04be0e8420'
    example: {path: /api/v1/Opportunity/6b2e2088e1aa5ff6a}

  GET /api/v1/Task:
    verdict: served
    action: list
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    accepts:
      query/maxSize: {format: positive}
      query/where[0][type]: {values: [equals]}
      query/where[0][attribute]: {}
      query/where[0][value]: {}
    let:
      found: =sort(where(rows("task"), empty(query["where[0][value]"]) or equals(field(it, query["where[0][attribute]"]), query["where[0][value]"])), "_created desc")
      total: =count(found)
      size: =default(number(query.maxSize), page_size(found, 10))
      skip: 0
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: {total: =total, list: '=show("task-2", page)'}
    evidence:
      - 'recording.har entry 17: GET /api/v1/Task?maxSize=50'
      - 'recording.har entry 76: GET /api/v1/Task?maxSize=50'
      - 'recording.har entry 116: GET /api/v1/Task?maxSize=50'
    example: {path: /api/v1/Task, query: {maxSize: '50'}}

  POST /api/v1/Task:
    verdict: served
    action: create
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    request_type: application/json
    checks:
      - when: =not sent(body.assignedUserId) and sent(body.name)
        answer:
          status: 400
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: 'Field validation failure; entityType: Task, field: assignedUser, type: required.'
          body:
            messageTranslation: {label: validationFailure, scope: null, data: {field: assignedUser, type: required}}
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body:
            messageTranslation: {label: validationFailure, scope: null, data: {field: assignedUser, type: required}}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/assignedUserId: {types: [string], format: filled, required: true, refers: user, field: assignedUserId}
      body/priority: {types: [string], field: priority}
      body/description: {types: [string], field: description}
    effects:
      - action: create
        type: task
        name: this
        set:
          id: =token("0-9a-f", 17)
          assignedUserId: =body.assignedUserId
          modifiedById: null
          createdById: =body.assignedUserId
          priority: =default(body.priority, "Normal")
          status: Not Started
          name: =body.name
          description: =default(body.description, null)
          dateStart: null
          dateEnd: null
          dateStartDate: null
          dateEndDate: null
          dateCompleted: null
          parentId: null
          parentType: null
          parentName: null
          accountId: null
          accountName: null
          contactId: null
          contactName: null
          emailId: null
          emailName: null
          reminders: []
          teamsIds: []
          teamsNames: {}
          attachmentsIds: []
          attachmentsNames: {}
          attachmentsTypes: {}
          isFollowed: true
          deleted: false
          createdByName: Admin
          assignedUserName: Admin
          isOverdue: false
          createdAt: =now("YYYY-MM-DD hh:mm:ss")
          modifiedAt: =now("YYYY-MM-DD hh:mm:ss")
          followersIds: =list(body.assignedUserId)
          followersNames: {'6b2e20438cb8ca342': Admin}
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: =show("task-3", this)
    evidence:
      - 'recording.har entry 43: POST /api/v1/Task'
      - 'recording.har entry 74: POST /api/v1/Task'
      - 'recording.har entry 105: POST /api/v1/Task'
    example:
      path: /api/v1/Task
      body:
        name: Island winter
        assignedUserId: '6b2e20438cb8ca342'
        priority: High
        description: Studio garden invoice compass summit harbour rollout.

  DELETE /api/v1/Task/{task}:
    verdict: served
    action: delete
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    find: {task: '=row("task", path.task)', this: =task}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    accepts: {path/task: {format: token}}
    effects: [{action: delete, type: task, target: =this}]
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: true
    evidence:
      - 'recording.har entry 53: DELETE /api/v1/Task/6b2e20accba7bbceb'
      - 'recording.har entry 84: DELETE /api/v1/Task/6b2e20b72b9e073f4'
      - 'recording.har entry 115: DELETE /api/v1/Task/6b2e2088e8e61a211'
    example: {path: /api/v1/Task/6b2e20accba7bbceb}

  GET /api/v1/Task/{task}:
    verdict: served
    action: read
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    find: {task: '=row("task", path.task)'}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    accepts: {path/task: {format: token}}
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: =show("task", task)
    evidence:
      - 'recording.har entry 18: GET /api/v1/Task/6b2e2088e8e61a211'
      - 'recording.har entry 44: GET /api/v1/Task/6b2e20accba7bbceb'
      - 'recording.har entry 109: GET /api/v1/Task/6b2e20c172e4678af'
    example: {path: /api/v1/Task/6b2e2088e8e61a211}

  PUT /api/v1/Task/{task}:
    verdict: served
    action: update
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    request_type: application/json
    find: {task: '=row("task", path.task)', this: =task}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    accepts:
      path/task: {format: token}
      body: {types: [object], required: true}
      body/status: {types: [string], format: filled, required: true, field: status}
      body/name: {types: [string], format: filled, required: true, field: name}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set:
          modifiedById: =new.createdById
          status: =body.status
          name: =body.name
          modifiedAt: =now("YYYY-MM-DD hh:mm:ss")
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: =show("task", this)
    evidence:
      - 'recording.har entry 46: PUT /api/v1/Task/6b2e2087c4c175e07'
      - 'recording.har entry 77: PUT /api/v1/Task/6b2e2085751ccb193'
      - 'recording.har entry 108: PUT /api/v1/Task/6b2e20c172e4678af'
    example: {path: /api/v1/Task/6b2e2087c4c175e07, body: {status: Started, name: Signal signal summit}}

  GET /api/v1/User:
    verdict: served
    action: list
    entity: user
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        www-authenticate: Basic realm=""
        content-type: text/html; charset=UTF-8
    accepts: {query/select: {required: true, values: ['userName,name']}}
    let:
      found: =agree("order", sort(rows("user"), "_created asc"), sort(rows("user"), "_created desc"), sort(rows("user"), "name nocase asc"))
      total: =count(found)
      size: null
      skip: 0
      page: =found
    answer:
      status: 200
      headers:
        host: '127.0.0.1:8090'
        x-powered-by: PHP/8.2.37
        content-type: application/json
        x-app-timestamp: '1798185026'
        cache-control: no-store, no-cache, must-revalidate, post-check=0, pre-check=0
        pragma: no-cache
      body: {total: =total, list: '=show("user", page)'}
    evidence: ['recording.har entry 1: GET /api/v1/User?select=userName,name']
    example: {path: /api/v1/User, query: {select: 'userName,name'}}
scheme: basic
conventions: true

guessed_routes:
  PATCH /api/v1/Account/{account}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/Account/{account}.
      record: Record PATCH /api/v1/Account/{account}.
    action: update
    entity: account
    find: {this: '=row("account", path.account)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The account that the call names does not exist.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    effects:
      - {action: update, type: account, name: this, target: =this, set: {modifiedAt: '=now("YYYY-MM-DD hh:mm:ss")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("account", this)'}

  DELETE /api/v1/Account/{account}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/Account/{account}.
      record: Record DELETE /api/v1/Account/{account}.
    action: delete
    entity: account
    find: {this: '=row("account", path.account)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The account that the call names does not exist.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    effects: [{action: delete, type: account, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: true}

  PATCH /api/v1/Contact/{contact}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/Contact/{contact}.
      record: Record PATCH /api/v1/Contact/{contact}.
    action: update
    entity: contact
    find: {this: '=row("contact", path.contact)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The contact that the call names does not exist.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    effects:
      - {action: update, type: contact, name: this, target: =this, set: {modifiedAt: '=now("YYYY-MM-DD hh:mm:ss")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("contact", this)'}

  PATCH /api/v1/Opportunity/{opportunity}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/Opportunity/{opportunity}.
      record: Record PATCH /api/v1/Opportunity/{opportunity}.
    action: update
    entity: opportunity
    find: {this: '=row("opportunity", path.opportunity)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The opportunity that the call names does not exist.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    effects:
      - {action: update, type: opportunity, name: this, target: =this, set: {modifiedAt: '=now("YYYY-MM-DD hh:mm:ss")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("opportunity", this)'}

  PUT /api/v1/Opportunity/{opportunity}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/Opportunity/{opportunity}.
      record: Record PUT /api/v1/Opportunity/{opportunity}.
    action: update
    entity: opportunity
    find: {this: '=row("opportunity", path.opportunity)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The opportunity that the call names does not exist.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    effects:
      - {action: update, type: opportunity, name: this, target: =this, set: {modifiedAt: '=now("YYYY-MM-DD hh:mm:ss")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("opportunity", this)'}

  DELETE /api/v1/Opportunity/{opportunity}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/Opportunity/{opportunity}.
      record: Record DELETE /api/v1/Opportunity/{opportunity}.
    action: delete
    entity: opportunity
    find: {this: '=row("opportunity", path.opportunity)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The opportunity that the call names does not exist.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    effects: [{action: delete, type: opportunity, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: true}

  PATCH /api/v1/Task/{task}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/Task/{task}.
      record: Record PATCH /api/v1/Task/{task}.
    action: update
    entity: task
    find: {this: '=row("task", path.task)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The task that the call names does not exist.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    effects: [{action: update, type: task, name: this, target: =this, set: {modifiedAt: '=now("YYYY-MM-DD hh:mm:ss")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("task", this)'}

  GET /api/v1/User/{user}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /api/v1/User/{user}.
      record: Record GET /api/v1/User/{user}.
    action: read
    entity: user
    find: {this: '=row("user", path.user)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The user that the call names does not exist.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("user", this)'}

  PATCH /api/v1/User/{user}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/User/{user}.
      record: Record PATCH /api/v1/User/{user}.
    action: update
    entity: user
    find: {this: '=row("user", path.user)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The user that the call names does not exist.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    effects: [{action: update, type: user, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("user", this)'}

  PUT /api/v1/User/{user}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/User/{user}.
      record: Record PUT /api/v1/User/{user}.
    action: update
    entity: user
    find: {this: '=row("user", path.user)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The user that the call names does not exist.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    effects: [{action: update, type: user, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("user", this)'}

  DELETE /api/v1/User/{user}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/User/{user}.
      record: Record DELETE /api/v1/User/{user}.
    action: delete
    entity: user
    find: {this: '=row("user", path.user)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The user that the call names does not exist.
        guess:
          status: 404
          headers:
            host: '127.0.0.1:8090'
            x-powered-by: PHP/8.2.37
            content-type: application/json
            x-status-reason: =text("Record ", path.account, " does not exist.")
    effects: [{action: delete, type: user, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: true}

forecast:
  strict: 95

  best_effort: 100
